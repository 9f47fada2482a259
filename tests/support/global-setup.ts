import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "./postgres-server.ts";
import { has } from "./programs.ts";

export default async function setUp(project) {
  for (const [name, present] of Object.entries(has)) {
    if (present) continue;
    const advice = `${name} is missing or cannot run. On Debian: apt-get install ${name}`;
    if (process.env.CI === "true") throw new Error(advice);
    console.warn(`Skipping the tests that need ${name}. ${advice}`);
  }
  const postgres = has.postgresql ? await startPostgres() : undefined;
  const scratch = mkdtempSync(join(tmpdir(), "turngate-test-"));
  project.provide("postgresUrl", postgres?.url);
  project.provide("scratch", scratch);
  return async () => {
    await postgres?.remove();
    rmSync(scratch, { recursive: true, force: true });
  };
}
