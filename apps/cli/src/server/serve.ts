import { startServer } from "@turngate/web/server/http/start-server";
import { print } from "../terminal/report.ts";
import { dashboard, migrationsDir } from "./assets.ts";
import { keepMemorySmall } from "./keep-memory-small.ts";
import { stopOnSignal } from "./stop-on-signal.ts";

export async function serve(options: { dashboard: boolean }): Promise<void> {
  keepMemorySmall();
  const server = await startServer({
    environment: process.env,
    migrationsDir,
    dashboard: options.dashboard ? dashboard : undefined,
  });
  stopOnSignal(server.stop);
  const { databaseUrl, dataDir } = server.control.settings;
  const lines = [
    `Turngate is listening on ${server.url}`,
    databaseUrl ? "Its data is in the Postgres of DATABASE_URL." : `Its data is in ${dataDir}`,
    server.setupLink && `\nCreate the first admin with this one-time link:\n${server.setupLink}\n`,
  ];
  print(lines.filter(Boolean).join("\n"));
}
