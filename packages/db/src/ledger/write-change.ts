import type { Decision } from "@turngate/core/kernel/decision";
import type { Sql } from "../connection/database.ts";
import { Parameters } from "../connection/parameters.ts";
import { groupByCause } from "../timeline/cause-rows.ts";
import { type Change, changedRows, type Table } from "./changed-rows.ts";

/** A group of rejections that is new, or has come back after it was resolved. */
export interface OpenedGroup {
  id: string;
  decision: Decision;
}

function upsert(key: string, columns: string): string {
  const assignments = columns.split(" ").map((column) => `"${column}" = excluded."${column}"`);
  return `ON CONFLICT (${key}) DO UPDATE SET ${assignments.join(", ")}`;
}

const onConflict: Partial<Record<Table, string>> = {
  todo: upsert("id", "status claimedBy claimedUntil evidenceCount sequence"),
  gate: upsert("id", "status verdict note resolvedBy sequence"),
  invocation: upsert("id", "status admissionId decisionId charges sequence"),
  quota_counter: upsert('"goalId", "agentId", name', "epoch windowStart used"),
  standing: upsert(
    '"goalId", "agentId"',
    "rejectionsInARow lastRejectedAt lastRejectedPolicyVersion tokens cents lastReportAt",
  ),
  cause: `${upsert("id", "lastAt lastDecisionId lastReason")}, count = cause.count + excluded.count,
    status = CASE cause.status WHEN 'resolved' THEN 'open' ELSE cause.status END,
    "openedBy" = CASE cause.status WHEN 'resolved' THEN excluded."openedBy" ELSE cause."openedBy" END
    RETURNING id, "openedBy"`,
  cause_count: `ON CONFLICT ("causeId", seconds, "startAt") DO UPDATE SET count = cause_count.count + excluded.count`,
};

function updateGoal({ before, after: { goal } }: Change, parameters: Parameters): string {
  const columns: Record<string, unknown> = {
    sequence: goal.sequence,
    hash: goal.hash,
    decidedAt: goal.decidedAt,
    paused: goal.paused,
  };
  if (goal.policyVersion !== before.goal.policyVersion) {
    columns.policyVersion = goal.policyVersion;
    columns.policy = JSON.stringify(goal.policy);
    columns.quotaEpochs = JSON.stringify(goal.quotaEpochs);
  }
  const assignments = Object.entries(columns).map(
    ([column, value]) => `"${column}" = ${parameters.add(value)}`,
  );
  return `UPDATE goal SET ${assignments.join(", ")} WHERE id = ${parameters.add(goal.id)}`;
}

// A statement's text depends only on which tables it writes, so each connection plans it once.
const statementNames = new Map<string, string>();
const mostPreparedStatements = 64;

function nameOf(text: string): string | undefined {
  if (!statementNames.has(text) && statementNames.size < mostPreparedStatements) {
    statementNames.set(text, `write change ${statementNames.size}`);
  }
  return statementNames.get(text);
}

/** Writes a batch's decisions and all their effects in one statement, whatever its size. */
export async function writeChange(sql: Sql, change: Change): Promise<OpenedGroup[]> {
  const causes = groupByCause(change.decisions);
  const parameters = new Parameters();
  const steps = [`head AS (${updateGoal(change, parameters)})`];
  for (const [table, rows] of Object.entries(changedRows(change, causes))) {
    if (rows.length === 0) continue;
    const source = `json_populate_recordset(NULL::${table}, ${parameters.add(JSON.stringify(rows))})`;
    const conflict = onConflict[table as Table] ?? "";
    steps.push(`new_${table} AS (INSERT INTO ${table} SELECT * FROM ${source} ${conflict})`);
  }
  const followed = change.decisions.flatMap(({ follows }) => follows ?? []);
  if (followed.length > 0) {
    const isFollowed = `"decisionId" = ANY(${parameters.add(followed)})`;
    steps.push(`reviewed AS (DELETE FROM hold WHERE ${isFollowed})`);
  }

  const text = `WITH ${steps.join(",\n")} SELECT "openedBy" FROM new_cause`;
  const statement = { name: nameOf(text), text, values: parameters.values };
  const { rows } = await sql.query<{ openedBy: string }>(statement);
  const openers = new Set(rows.map(({ openedBy }) => openedBy));
  return causes
    .filter(({ cause, first }) => cause.outcome === "rejected" && openers.has(first.id))
    .map(({ cause, first }) => ({ id: cause.id, decision: first }));
}
