import type { Database } from "../connection/database.ts";

export function pingDatabase(db: Database): Promise<boolean> {
  return db.pool.query("SELECT 1").then(
    () => true,
    () => false,
  );
}
