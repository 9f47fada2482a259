import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import {
  databaseKinds,
  newEnvironment,
  scratchFolder,
} from "../../../../tests/support/databases.ts";
import { connect } from "./database.ts";
import { appliedMigrations, migrate } from "./migrate.ts";

function folderOf(migrations) {
  const folder = scratchFolder();
  for (const [name, sql] of Object.entries(migrations)) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, "migration.sql"), sql);
  }
  return folder;
}

const first = { "1_table": "CREATE TABLE marks (n int)" };
const both = { ...first, "2_row": "INSERT INTO marks VALUES (1)" };

describe.each(databaseKinds)("migrations on %s", (kind) => {
  let db;
  beforeAll(async () => {
    const { DATABASE_URL: url, TURNGATE_DATA_DIR: dataDir } = await newEnvironment(kind);
    db = await connect({ url, dataDir, onError: console.error });
  });
  beforeEach(() => db.pool.query("DROP TABLE IF EXISTS marks, _prisma_migrations"));
  afterAll(() => db.close());

  const marks = async () => (await db.pool.query("SELECT n FROM marks")).rows;
  const applied = async () => (await appliedMigrations(db.pool)).map(({ name }) => name);

  it("applies only what is missing, in order", async () => {
    await migrate(db.pool, folderOf(first));
    await migrate(db.pool, folderOf(both));
    await migrate(db.pool, folderOf(both));
    expect(await marks()).toEqual([{ n: 1 }]);
    expect(await applied()).toEqual(["1_table", "2_row"]);
  });

  it("migrates once when several start together", async () => {
    const folder = folderOf(both);
    await Promise.all([1, 2, 3, 4].map(() => migrate(db.pool, folder)));
    expect(await marks()).toEqual([{ n: 1 }]);
  });

  it("keeps nothing of an upgrade whose last step fails", async () => {
    await migrate(db.pool, folderOf(first));
    const broken = folderOf({ ...both, "3_broken": "SELECT 1 / 0" });
    await expect(migrate(db.pool, broken)).rejects.toThrow("division by zero");
    expect(await marks()).toEqual([]);
    expect(await applied()).toEqual(["1_table"]);
  });

  it("refuses a database made by a newer version", async () => {
    await migrate(db.pool, folderOf(both));
    await expect(migrate(db.pool, folderOf(first))).rejects.toThrow(/newer Turngate.*2_row/);
  });

  it("refuses a migration that was edited after it ran", async () => {
    await migrate(db.pool, folderOf(first));
    const edited = folderOf({ "1_table": "CREATE TABLE marks (n bigint)" });
    await expect(migrate(db.pool, edited)).rejects.toThrow("1_table has changed");
  });
});
