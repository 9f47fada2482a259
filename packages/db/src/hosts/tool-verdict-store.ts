import type { Decision } from "@turngate/core/kernel/decision";
import type { Sql } from "../connection/database.ts";

/** What makes two tool calls identical. */
export interface ToolCall {
  goalId: string;
  agentId: string;
  type: string;
  payloadDigest: string;
}

export interface EarlierCall {
  decisionId: string;
  state: "approved" | "denied" | "held";
}

/** Marks the proposals that came through a hook. Other authors follow their own keys. */
export const hookKeyPrefix = "hook:";

// As long as a hold can be approved, an approval can be used.
const lifetime = "interval '24 hours'";

export async function saveToolVerdict(sql: Sql, decision: Decision): Promise<void> {
  const { id, goalId, proposal, payloadDigest, outcome, decidedAt } = decision;
  await sql.query(
    `WITH expired AS (
       DELETE FROM tool_verdict WHERE "goalId" = $2 AND "decidedAt" < now() - ${lifetime}
     )
     INSERT INTO tool_verdict
       ("decisionId", "goalId", "agentId", type, "payloadDigest", approved, "decidedAt")
     VALUES ($1, $2, $3, $4, $5, $6, $7)`,
    [
      id,
      goalId,
      proposal.author.id,
      proposal.type,
      payloadDigest,
      outcome === "accepted",
      decidedAt,
    ],
  );
}

/** Approvals first, then denials, then holds. One statement, so no review falls between them. */
export async function findEarlierCalls(sql: Sql, call: ToolCall): Promise<EarlierCall[]> {
  const identical = `"goalId" = $1 AND "agentId" = $2 AND type = $3 AND "payloadDigest" = $4`;
  const { rows } = await sql.query<EarlierCall>(
    `SELECT "decisionId", CASE WHEN approved THEN 'approved' ELSE 'denied' END AS state
     FROM tool_verdict WHERE ${identical} AND "decidedAt" > now() - ${lifetime}
     UNION ALL
     SELECT "decisionId", 'held' FROM hold
     WHERE ${identical} AND "heldAt" > now() - ${lifetime} AND EXISTS (
       SELECT FROM decision WHERE id = "decisionId" AND starts_with("idempotencyKey", $5)
     )
     ORDER BY state`,
    [call.goalId, call.agentId, call.type, call.payloadDigest, hookKeyPrefix],
  );
  return rows;
}

/** True for exactly one caller, on whichever server. */
export async function takeToolVerdict(sql: Sql, decisionId: string): Promise<boolean> {
  const { rows } = await sql.query(
    `DELETE FROM tool_verdict WHERE "decisionId" = $1 RETURNING "decisionId"`,
    [decisionId],
  );
  return rows.length === 1;
}
