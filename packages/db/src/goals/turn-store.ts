import type { Gate, Todo } from "@turngate/core/kernel/entities";
import type { Sql } from "../connection/database.ts";
import { toGate, toTodo } from "../ledger/rows.ts";

/** The oldest ungated todo that the agent holds; failing that, owns; failing that, nobody owns. */
export async function findNextTodo(
  sql: Sql,
  { goalId, agentId, now }: { goalId: string; agentId: string; now: string },
): Promise<Todo | undefined> {
  const unclaimed = `("claimedUntil" IS NULL OR "claimedUntil" <= $3)`;
  const choices = [
    `"claimedUntil" > $3 AND "claimedBy"->>'id' = $2 AND "claimedBy"->>'kind' = 'agent'`,
    `owner = $2 AND ${unclaimed}`,
    `owner IS NULL AND ${unclaimed}`,
  ].map(
    (choice, preference) => `(SELECT ${preference} AS preference, todo FROM todo
      WHERE "goalId" = $1 AND status = 'open' AND ${choice} AND id <> ALL(ARRAY(
        SELECT "todoId" FROM gate WHERE "goalId" = $1 AND status = 'open' AND "todoId" IS NOT NULL))
      ORDER BY "createdSequence" LIMIT 1)`,
  );
  const { rows } = await sql.query(
    `SELECT (todo).* FROM (${choices.join(" UNION ALL ")}) choice ORDER BY preference LIMIT 1`,
    [goalId, agentId, now],
  );
  return rows.map(toTodo)[0];
}

/** Resolved gates that the agent opened or was covered by; the latest, or the first after `after`. */
export async function findAnsweredGates(
  sql: Sql,
  {
    goalId,
    agentId,
    after,
    limit,
  }: { goalId: string; agentId: string; after?: number; limit: number },
): Promise<Gate[]> {
  const { rows } = await sql.query(
    `SELECT * FROM gate WHERE status = 'resolved' AND "goalId" = $1 AND sequence > $3
       AND ("agentId" = $2 OR "openedBy"->>'id' = $2 OR ("agentId" IS NULL AND "todoId" IS NULL)
         OR (SELECT "claimedBy"->>'id' FROM todo WHERE id = gate."todoId") = $2)
     ORDER BY sequence ${after === undefined ? "DESC" : "ASC"} LIMIT $4`,
    [goalId, agentId, after ?? 0, limit],
  );
  return rows.map(toGate);
}
