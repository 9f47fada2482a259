import { Refusal } from "@turngate/core/input/refusal";
import pg from "pg";
import type { Sql } from "../connection/database.ts";
import {
  applyMigrations,
  lockSchema,
  type Migration,
  requireKnown,
} from "../connection/migrate.ts";
import type { ArchiveHeader, Batch, BodyEntry } from "./archive.ts";
import { listTables, prepareTransfer, type Table } from "./tables.ts";

const quote = pg.escapeIdentifier;

/** Lets rows arrive in any order. The returned function puts the rules back, which checks them. */
async function suspendRules(sql: Sql, tables: Table[]): Promise<() => Promise<void>> {
  const { rows: keys } = await sql.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, conname AS name,
       pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
  for (const { owner, name } of keys) {
    await sql.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${quote(name)}`);
  }
  for (const { name } of tables) await sql.query(`ALTER TABLE ${quote(name)} DISABLE TRIGGER USER`);
  return async () => {
    for (const { name } of tables)
      await sql.query(`ALTER TABLE ${quote(name)} ENABLE TRIGGER USER`);
    for (const { owner, name, definition } of keys) {
      await sql.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${quote(name)} ${definition}`);
    }
  };
}

/** Names and types in the statement come from this database's catalog, never from the archive. */
async function insertBatch(
  sql: Sql,
  table: Table,
  { columns: stored, rows }: Batch,
): Promise<void> {
  const columns = table.columns.filter(({ name }) => stored.includes(name));
  const values = columns.map(({ name }) => `row->>${stored.indexOf(name)}`);
  await sql.query(
    `INSERT INTO ${quote(table.name)} (${columns.map(({ name }) => quote(name)).join(", ")})
     OVERRIDING SYSTEM VALUE
     SELECT ${columns.map(({ type }, index) => `(${values[index]})::${type}`).join(", ")}
     FROM jsonb_array_elements($1::jsonb) AS batch (row)`,
    [JSON.stringify(rows)],
  );
}

export interface Loaded {
  rowCount: number;
  /** Tables that shared the old database, but that no migration makes. */
  skippedTables: string[];
}

async function loadRows(sql: Sql, body: AsyncIterable<BodyEntry>): Promise<Loaded> {
  const tables = await listTables(sql);
  const resumeRules = await suspendRules(sql, tables);
  // The archive has its own copy of any row that a migration inserted.
  for (const { name } of tables) await sql.query(`DELETE FROM ${quote(name)}`);
  const skipped = new Set<string>();
  let rowCount = 0;
  for await (const entry of body) {
    if (entry.entry === "end") {
      await sql.query(
        "SELECT setval(to_regclass(quote_ident(key)), value::bigint) FROM json_each_text($1)",
        [JSON.stringify(entry.sequences)],
      );
      continue;
    }
    const table = tables.find(({ name }) => name === entry.table);
    if (table) await insertBatch(sql, table, entry);
    else skipped.add(entry.table);
    rowCount += table ? entry.rows.length : 0;
  }
  await resumeRules();
  await sql.query(`ANALYZE ${tables.map(({ name }) => quote(name)).join(", ")}`);
  return { rowCount, skippedTables: [...skipped] };
}

/** Builds the schema that the archive was made from, fills it, and migrates it to the present. */
export async function loadArchive(
  sql: Sql,
  { header, body }: { header: ArchiveHeader; body: AsyncIterable<BodyEntry> },
  migrations: Migration[],
): Promise<Loaded> {
  requireKnown(header.migrations, migrations, "backup");
  await prepareTransfer(sql);
  await lockSchema(sql);
  if ((await listTables(sql)).length > 0) {
    const message =
      "This database already has tables, and a restore never overwrites. Set TURNGATE_DATA_DIR to a new folder, or DATABASE_URL to a new database, and restore before starting a server on it.";
    throw new Refusal("conflict", message);
  }
  const isArchived = ({ name }: Migration): boolean =>
    header.migrations.some((archived) => archived.name === name);
  await applyMigrations(sql, migrations.filter(isArchived));
  const loaded = await loadRows(sql, body);
  await applyMigrations(sql, migrations);
  return loaded;
}
