import { startServer } from "@turngate/web/server/http/start-server";
import { dashboard, migrationsDir } from "./assets.ts";

export async function serve(options: { dashboard: boolean }): Promise<void> {
  const server = await startServer({
    environment: process.env,
    migrationsDir,
    dashboard: options.dashboard ? dashboard : undefined,
  });
  console.log(`Turngate is listening on ${server.url}`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => server.stop().then(() => process.exit(0)));
  }
}
