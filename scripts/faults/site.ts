import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { adminToken } from "../../tests/support/client.ts";
import { startPostgres } from "../../tests/support/postgres-server.ts";
import { spawnServer } from "../../tests/support/server-process.ts";

/** Runs `check` on a new instance, and then ends and removes all that was started for it. */
export async function withSite(database, check, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "turngate-faults-"));
  const endings = [() => rmSync(folder, { recursive: true, force: true })];
  const end = async () => {
    while (endings.length > 0) await endings.pop()();
  };
  const interrupt = () => end().finally(() => process.exit(1));
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  const site = {
    folder,
    onEnd: (ending) => endings.push(ending),
    environment: {
      PORT: "0",
      DATABASE_URL: "",
      TURNGATE_HOST: "",
      TURNGATE_URL: "",
      TURNGATE_SECRET: "",
      TURNGATE_DATA_DIR: join(folder, "data"),
      TURNGATE_ADMIN_TOKEN: adminToken,
      TURNGATE_RATE_LIMIT: "0",
      TURNGATE_LOG_LEVEL: "error",
      TURNGATE_GIT_TIMEOUT_SECONDS: "2",
    },
    async serve(wrapper) {
      site.server = await spawnServer(site.environment, undefined, wrapper);
      return site.server;
    },
  };
  try {
    if (database === "postgres") {
      // Some hosts trade durability for speed like this. Turngate must not go along with it.
      const settings = ["synchronous_commit=off"];
      site.postgres = await startPostgres({ durable: true, settings, parent });
      site.onEnd(site.postgres.remove);
      site.environment.DATABASE_URL = site.postgres.url;
    }
    site.onEnd(() => site.server?.stop("SIGKILL"));
    return await check(site);
  } catch (error) {
    console.error(`The server's last output:\n${site.server?.output().slice(-4_000)}`);
    throw error;
  } finally {
    await end();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

const hangMs = 180_000;

export async function until(what, isSo, everyMs = 20) {
  const deadline = Date.now() + hangMs;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(everyMs);
  }
}

export async function readAll(procedure, filter) {
  const items = [];
  let cursor = null;
  do {
    const page = await procedure.query({ ...filter, cursor, limit: 200 });
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}
