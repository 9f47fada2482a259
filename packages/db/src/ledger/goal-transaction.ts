import { Refusal } from "@turngate/core/input/refusal";
import type { Database, Sql } from "../connection/database.ts";
import { withConnection } from "../connection/transaction.ts";
import type { Change } from "./changed-rows.ts";
import { type Loaded, loadState, type Wanted } from "./load-state.ts";
import { type OpenedGroup, writeChange } from "./write-change.ts";

// Statements are planned once for each connection, perhaps while the tables are still tiny. These
// settings keep such a plan on its indexes, so that a decision costs the same after a million more.
const begin = `BEGIN; SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL enable_seqscan = off`;

export function noSuchGoal(goalId: string, field = "goalId"): Refusal {
  return Refusal.at(field, "not_found", `There is no goal with the id "${goalId}".`);
}

/** The goal's state, with no lock, for answers that store nothing. */
export function readGoalState(db: Database, goalId: string, wanted: Wanted): Promise<Loaded> {
  return withConnection(db.pool, async (sql) => {
    const [, loaded] = await Promise.all([
      sql.query(begin),
      loadState(sql, goalId, wanted),
      sql.query("COMMIT"),
    ]);
    if (!loaded) throw noSuchGoal(goalId);
    return loaded;
  });
}

export interface GoalTransaction<Result extends Change> {
  goalId: string;
  wanted: Wanted;
  decide(loaded: Loaded): Result;
  /** More to store in the same commit. */
  alongside(sql: Sql, change: Change, openedGroups: OpenedGroup[]): Promise<void>;
}

/**
 * Locks the goal, loads, decides, writes and commits. Statements that need no answer first are sent
 * together; the database still runs them in order, so the load sees all that the last holder wrote.
 */
export function changeGoal<Result extends Change>(
  db: Database,
  { goalId, wanted, decide, alongside }: GoalTransaction<Result>,
): Promise<Result> {
  return withConnection(db.pool, async (sql) => {
    const [, lock, loaded] = await Promise.all([
      sql.query(begin),
      sql.query({
        name: "lock goal",
        text: "SELECT FROM goal WHERE id = $1 FOR UPDATE",
        values: [goalId],
      }),
      loadState(sql, goalId, wanted),
    ]);
    if (lock.rowCount === 0 || !loaded) throw noSuchGoal(goalId);
    const change = decide(loaded);
    if (change.decisions.length === 0) {
      await sql.query("COMMIT");
      return change;
    }

    const written = writeChange(sql, change);
    const finish = async (): Promise<void> => {
      const mayOpenGroups = change.decisions.some(({ outcome }) => outcome === "rejected");
      await alongside(sql, change, mayOpenGroups ? await written : []);
      // After a failed statement, Postgres answers COMMIT by rolling back, with no error.
      const { command } = await sql.query("COMMIT");
      if (command !== "COMMIT") throw new Error("The goal's transaction was rolled back.");
    };
    // Both must end before the connection is given back, even when one fails.
    for (const step of await Promise.allSettled([written, finish()])) {
      if (step.status === "rejected") throw step.reason;
    }
    return change;
  });
}
