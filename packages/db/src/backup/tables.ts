import type { Sql } from "../connection/database.ts";

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** From the catalog, so that a new model is backed up with no change here. */
export async function listTables(sql: Sql): Promise<Table[]> {
  const { rows } = await sql.query<Table>(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
                ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
       AND relname <> '_prisma_migrations' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
  return rows;
}

/** Whatever the server's own settings are, values are written in one form, and time is not limited. */
export async function prepareTransfer(sql: Sql): Promise<void> {
  await sql.query(
    `SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL bytea_output = hex;
     SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = 0;
     SET LOCAL idle_in_transaction_session_timeout = 0`,
  );
}
