import PgBoss from "pg-boss";
import type { Database, Sql } from "./database.ts";

export type JobQueue = PgBoss;

/** Pass as a job's `db` option to queue it inside a transaction. */
export function jobsOn(sql: Sql): PgBoss.Db {
  return { executeSql: (text, values) => sql.query(text, values) };
}

export async function startJobQueue(
  db: Database,
  onError: (error: Error) => void,
): Promise<JobQueue> {
  const jobs = new PgBoss({
    db: jobsOn(db.pool),
    maintenanceIntervalSeconds: 30,
    archiveCompletedAfterSeconds: 3_600,
    deleteAfterDays: 1,
  });
  jobs.on("error", onError);
  return jobs.start();
}
