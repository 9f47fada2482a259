import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@turngate/core/input/refusal";
import type pg from "pg";
import type { Sql } from "./database.ts";
import { inTransaction } from "./transaction.ts";

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  sql: string;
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

export async function appliedMigrations(sql: Sql): Promise<AppliedMigration[]> {
  const { rows } = await sql.query<AppliedMigration>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY migration_name",
  );
  return rows;
}

export function requireKnown(
  applied: AppliedMigration[],
  migrations: Migration[],
  holder: "database" | "backup",
): void {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      const message = `This ${holder} was made by a newer Turngate (it has the migration ${name}). Upgrade this one.`;
      throw new Refusal("conflict", message);
    }
    if (known.checksum !== checksum) {
      const message = `The migration ${name} has changed since this ${holder} was made. Put the original back, and make the change in a new migration.`;
      throw new Refusal("conflict", message);
    }
  }
}

/** Until the transaction ends. Servers that start together take turns. */
export async function lockSchema(sql: Sql): Promise<void> {
  await sql.query("SELECT pg_advisory_xact_lock(hashtext('turngate migrations'))");
}

async function missingFrom(sql: Sql, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await sql.query("SELECT to_regclass('_prisma_migrations') AS history");
  const applied = rows[0].history ? await appliedMigrations(sql) : [];
  requireKnown(applied, migrations, "database");
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

/** Applies those that are missing. The caller holds `lockSchema`. */
export async function applyMigrations(sql: Sql, migrations: Migration[]): Promise<void> {
  await sql.query(createHistory);
  for (const migration of await missingFrom(sql, migrations)) {
    await sql.query(migration.sql);
    await sql.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), migration.checksum, migration.name],
    );
  }
}

/** Applies all that is missing, or nothing. */
export async function migrate(pool: pg.Pool, folder: string): Promise<void> {
  const migrations = await readMigrations(folder);
  // An ordinary start takes no lock, so it never waits for a backup.
  if ((await missingFrom(pool, migrations)).length === 0) return;
  await inTransaction(pool, async (sql) => {
    await lockSchema(sql);
    await applyMigrations(sql, migrations);
  });
}
