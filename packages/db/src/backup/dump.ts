import { Refusal } from "@turngate/core/input/refusal";
import pg from "pg";
import type { Sql } from "../connection/database.ts";
import { appliedMigrations } from "../connection/migrate.ts";
import { type ArchiveHeader, archiveFormat, type Batch, type BodyEntry } from "./archive.ts";
import { listTables, prepareTransfer, type Table } from "./tables.ts";

const quote = pg.escapeIdentifier;
const batchBytes = 2 * 1024 * 1024;
const batchRows = 1_000;

/** Rows range from bytes to megabytes, so their sizes are read first to keep each batch small. */
async function* placesInBatches(sql: Sql, { name, columns }: Table): AsyncGenerator<string[]> {
  const lengths = columns
    .filter(({ type }) => /^(text|json|bytea)/.test(type))
    .map((column) => `coalesce(octet_length(${quote(column.name)}::text), 0)`);
  await sql.query(
    `DECLARE sizes NO SCROLL CURSOR FOR
     SELECT ctid::text AS place, ${lengths.join(" + ") || 0} AS bytes FROM ${quote(name)}`,
  );
  for (;;) {
    const { rows } = await sql.query<{ place: string; bytes: number }>(
      `FETCH ${batchRows} FROM sizes`,
    );
    if (rows.length === 0) break;
    let places: string[] = [];
    let total = 0;
    for (const { place, bytes } of rows) {
      if (total >= batchBytes) {
        yield places;
        places = [];
        total = 0;
      }
      places.push(place);
      total += bytes;
    }
    yield places;
  }
  await sql.query("CLOSE sizes");
}

async function* batchesOf(sql: Sql, table: Table): AsyncGenerator<Batch> {
  const columns = table.columns.map(({ name }) => name);
  const asText = columns.map((name) => `${quote(name)}::text`).join(", ");
  for await (const places of placesInBatches(sql, table)) {
    const { rows } = await sql.query<(string | null)[]>({
      text: `SELECT ${asText} FROM ${quote(table.name)} WHERE ctid = ANY ($1::tid[])`,
      values: [places],
      rowMode: "array",
    });
    yield { entry: "rows", table: table.name, columns, rows };
  }
}

async function secretFingerprint(sql: Sql, tables: Table[]): Promise<string> {
  const { rows } = tables.some(({ name }) => name === "instance_fact")
    ? await sql.query("SELECT value FROM instance_fact WHERE name = 'secretFingerprint'")
    : { rows: [] };
  if (rows[0]) return rows[0].value;
  const message = "This database holds no Turngate. Check DATABASE_URL and TURNGATE_DATA_DIR.";
  throw new Refusal("not_found", message);
}

/** An archive's entries. `sql` must be one snapshot. */
export async function* dumpDatabase(
  sql: Sql,
  secretWith: (fingerprint: string) => string | null,
): AsyncGenerator<ArchiveHeader | BodyEntry> {
  await prepareTransfer(sql);
  // A table that a migration rewrites meanwhile would look empty to this snapshot.
  await sql.query("SELECT pg_advisory_xact_lock_shared(hashtext('turngate migrations'))");
  const tables = await listTables(sql);
  const fingerprint = await secretFingerprint(sql, tables);
  yield {
    entry: "turngate-backup",
    format: archiveFormat,
    createdAt: new Date().toISOString(),
    migrations: await appliedMigrations(sql),
    secretFingerprint: fingerprint,
    secret: secretWith(fingerprint),
  };

  let rowCount = 0;
  for (const table of tables) {
    for await (const batch of batchesOf(sql, table)) {
      rowCount += batch.rows.length;
      yield batch;
    }
  }
  const { rows: sequences } = await sql.query<[string, string]>({
    text: `SELECT sequencename, last_value::text FROM pg_sequences
           WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
    rowMode: "array",
  });
  yield { entry: "end", rowCount, sequences: Object.fromEntries(sequences) };
}
