import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@turngate/core/input/refusal";
import type pg from "pg";
import { inTransaction } from "./transaction.ts";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

// Prisma's own table, so that its tools agree with ours about what is applied.
const createHistory = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export async function readMigrations(folder: string): Promise<Migration[]> {
  const names = (await readdir(folder)).filter((name) => /^\d/.test(name)).sort();
  return Promise.all(
    names.map(async (name) => {
      const sql = await readFile(join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** Applies all that is missing or nothing. Servers that start together take turns. */
export async function migrate(pool: pg.Pool, folder: string): Promise<void> {
  const migrations = await readMigrations(folder);
  await inTransaction(pool, async (sql) => {
    await sql.query("SELECT pg_advisory_xact_lock(hashtext('turngate migrations'))");
    await sql.query(createHistory);
    const { rows: applied } = await sql.query<{ name: string; checksum: string }>(
      "SELECT migration_name AS name, checksum FROM _prisma_migrations",
    );
    for (const { name, checksum } of applied) {
      const known = migrations.find((migration) => migration.name === name);
      if (!known) {
        const message = `This database was made by a newer Turngate (it has the migration ${name}). Upgrade this server.`;
        throw new Refusal("conflict", message);
      }
      if (known.checksum !== checksum) {
        throw new Refusal("conflict", `The migration ${name} has changed since it was applied.`);
      }
    }
    for (const migration of migrations) {
      if (applied.some(({ name }) => name === migration.name)) continue;
      await sql.query(migration.sql);
      await sql.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), migration.checksum, migration.name],
      );
    }
  });
}
