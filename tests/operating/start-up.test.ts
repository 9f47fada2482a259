import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, inject, it, onTestFinished } from "vitest";
import { newEnvironment, scratchFolder } from "../support/databases.ts";
import { freePort } from "../support/free-port.ts";
import { has } from "../support/programs.ts";
import { spawnServer } from "../support/server-process.ts";
import { runCli } from "./testing/run-cli.ts";

async function serve(environment) {
  const server = await spawnServer(environment);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

const failedStart = (environment) => runCli(["serve", "--no-dashboard"], environment);

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

describe("the embedded database", () => {
  it("admits one server, even a paused one, and keeps its data through SIGKILL", async () => {
    const environment = { ...(await newEnvironment("embedded")), TURNGATE_SECRET: "" };
    const first = await serve(environment);
    await first.admin.agent.create.mutate({ id: "kept" });
    expect(statSync(join(environment.TURNGATE_DATA_DIR, "secret")).mode & 0o777).toBe(0o600);

    process.kill(first.pid, "SIGSTOP");
    const second = await failedStart(environment);
    expect(second.exitCode).toBe(2);
    expect(second.stderr).toMatch(/^error: Another Turngate process is using /);

    await first.stop("SIGKILL");
    const third = await serve(environment);
    expect((await third.admin.agent.list.query({})).items).toMatchObject([{ id: "kept" }]);
    expect((await third.stop()).exitCode).toBe(0);
  });

  it("has no workers", async () => {
    const environment = await newEnvironment("embedded");
    const { exitCode, stderr } = await runCli(["worker"], environment);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("set DATABASE_URL")]);
    expect(existsSync(join(environment.TURNGATE_DATA_DIR, "database"))).toBe(false);
  });
});

describe.skipIf(!has.postgresql)("a server on Postgres", () => {
  it("refuses a database with another secret, or of a newer version", async () => {
    const environment = await newEnvironment("postgres");
    await (await serve(environment)).stop();

    const stranger = { ...environment, TURNGATE_SECRET: "", TURNGATE_DATA_DIR: scratchFolder() };
    expect(await failedStart(stranger)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("another secret"),
    });

    await query(
      environment.DATABASE_URL,
      "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '2999_future')",
    );
    expect(await failedStart(environment)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/newer Turngate.*2999_future/),
    });
  });

  it("says that Postgres is not there, without showing the password", async () => {
    const DATABASE_URL = `postgres://turngate:hunter2@127.0.0.1:${await freePort()}/turngate`;
    const { exitCode, stderr } = await failedStart({ ...(await newEnvironment()), DATABASE_URL });
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/Cannot use the Postgres of DATABASE_URL.*ECONNREFUSED/);
    expect(stderr).not.toContain("hunter2");
  });

  it("refuses a database that is not in UTF-8", async () => {
    const create = "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0";
    await query(inject("postgresUrl"), create);
    const DATABASE_URL = new URL("latin", inject("postgresUrl")).href;
    const { stderr } = await failedStart({ ...(await newEnvironment()), DATABASE_URL });
    expect(stderr).toContain("is in LATIN1");
  });
});
