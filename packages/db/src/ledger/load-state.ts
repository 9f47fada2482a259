import type { AgentStatus } from "@turngate/core/access/actor";
import type { Author } from "@turngate/core/kernel/decision";
import type {
  Gate,
  Goal,
  GoalState,
  QuotaCounter,
  Standing,
  Todo,
} from "@turngate/core/kernel/entities";
import { ownerKey } from "@turngate/core/kernel/keys";
import type { Prepared } from "@turngate/core/kernel/prepare";
import { copyState } from "@turngate/core/kernel/state";
import { counterKey } from "@turngate/core/policy/meter";
import type { Sql } from "../connection/database.ts";
import * as rows from "./rows.ts";

/** The rows that a batch names. */
export interface Wanted {
  agents: string[];
  todos?: string[];
  gates?: string[];
  invocations?: string[];
  keys?: { author: Author; idempotencyKey: string }[];
}

export interface Loaded {
  state: GoalState;
  /** The database's clock, so that servers need not agree on the time. */
  now: string;
  agentStatuses: Map<string, AgentStatus | "unknown">;
}

export function wantedBy(batch: Prepared[]): Wanted {
  const named = (pick: (one: Prepared) => (string | null | undefined)[] | undefined): string[] =>
    [...new Set(batch.flatMap(pick))].filter((id) => typeof id === "string");
  return {
    agents: named(({ needs, submission: { author } }) => [
      author.kind === "agent" ? author.id : null,
      ...(needs.agents ?? []),
    ]),
    todos: named(({ needs }) => needs.todos),
    gates: named(({ needs }) => needs.gates),
    invocations: named(({ needs, submission: { settlement, followUp, admission } }) => [
      settlement?.invocationId,
      followUp && admission?.invocationId,
      ...(needs.invocations ?? []),
    ]),
    keys: batch.map(({ submission }) => submission).filter(({ settlement }) => !settlement),
  };
}

// One statement, and so one snapshot. Every look-up is by key; only open gates are searched.
const loadStatement = `
  WITH calls AS (
    SELECT i.* FROM unnest($5::text[]) AS wanted(id),
    LATERAL (SELECT * FROM invocation WHERE id = wanted.id LIMIT 1) i WHERE i."goalId" = $1
  ), gates AS (
    SELECT * FROM gate g WHERE status = 'open' AND "goalId" = $1 AND (
      id = ANY($4) OR CASE WHEN "todoId" IS NULL THEN "agentId" IS NULL OR "agentId" = ANY($2)
      ELSE "todoId" = ANY($3) OR (SELECT "claimedBy"->>'id' FROM todo WHERE id = g."todoId") = ANY($2) END)
    UNION ALL
    SELECT g.* FROM unnest($4::text[]) AS wanted(id),
    LATERAL (SELECT * FROM gate WHERE id = wanted.id LIMIT 1) g WHERE g."goalId" = $1 AND g.status <> 'open'
  )
  SELECT goal.*, clock_timestamp() AS now,
    (SELECT json_agg(calls) FROM calls) AS invocations,
    (SELECT json_agg(gates) FROM gates) AS gates,
    (SELECT json_agg(t)
       FROM unnest($3::text[] || ARRAY(SELECT "todoId" FROM gates UNION ALL SELECT "todoId" FROM calls)) AS wanted(id),
       LATERAL (SELECT * FROM todo WHERE id = wanted.id LIMIT 1) t WHERE t."goalId" = $1) AS todos,
    (SELECT json_agg(c) FROM quota_counter c WHERE "goalId" = $1
       AND "agentId" = ANY(ARRAY[''] || $2::text[] || ARRAY(SELECT "authorId" FROM calls))) AS counters,
    (SELECT json_agg(s) FROM standing s WHERE "goalId" = $1 AND "agentId" = ANY($2)) AS standings,
    (SELECT json_agg(json_build_array(id, status)) FROM agent WHERE id = ANY($2)) AS agents,
    (SELECT json_agg(d) FROM calls, LATERAL (
       SELECT *, (SELECT json FROM payload WHERE "decisionId" = decision.id) AS "payloadJson"
       FROM decision WHERE id = calls."decisionId" LIMIT 1) d WHERE calls.status <> 'running') AS endings,
    (SELECT json_agg(d) FROM json_to_recordset($6) AS wanted(kind text, id text, key text), LATERAL (
       SELECT * FROM decision WHERE "goalId" = $1 AND "authorId" = wanted.id AND "idempotencyKey" = wanted.key
       AND "authorKind" = wanted.kind AND "keyRound" IS NOT NULL ORDER BY "keyRound" DESC LIMIT 1) d) AS owners
  FROM goal WHERE id = $1`;

interface LoadedRow extends Goal {
  now: Date;
  invocations: rows.InvocationRow[] | null;
  gates: rows.Row<Gate>[] | null;
  todos: rows.Row<Todo>[] | null;
  counters: rows.Row<QuotaCounter>[] | null;
  standings: rows.Row<Standing>[] | null;
  agents: [string, AgentStatus][] | null;
  endings: rows.DecisionRow[] | null;
  owners: rows.DecisionRow[] | null;
}

export async function loadState(
  sql: Sql,
  goalId: string,
  wanted: Wanted,
): Promise<Loaded | undefined> {
  const { agents, todos = [], gates = [], invocations = [], keys = [] } = wanted;
  const keysJson = JSON.stringify(
    keys.map(({ author, idempotencyKey }) => ({
      kind: author.kind,
      id: author.id,
      key: idempotencyKey,
    })),
  );
  const values = [goalId, agents, todos, gates, invocations, keysJson];
  const [row] = (await sql.query<LoadedRow>({ name: "load state", text: loadStatement, values }))
    .rows;
  if (!row) return undefined;

  const state = copyState({ goal: rows.toGoal(row) });
  for (const one of row.todos ?? []) state.todos.set(one.id, rows.toTodo(one));
  for (const one of row.gates ?? []) state.gates.set(one.id, rows.toGate(one));
  for (const one of row.invocations ?? []) state.invocations.set(one.id, rows.toInvocation(one));
  for (const one of row.counters ?? []) state.counters.set(counterKey(one), rows.toCounter(one));
  for (const one of row.standings ?? []) state.standings.set(one.agentId, rows.toStanding(one));
  for (const one of row.endings ?? []) state.decisions.set(one.id, rows.toDecision(one));
  for (const owner of (row.owners ?? []).map(rows.toDecision)) {
    state.keys.set(ownerKey(owner.proposal), owner);
    if (!state.decisions.has(owner.id)) state.decisions.set(owner.id, owner);
  }
  const statuses = new Map(row.agents);
  const agentStatuses = new Map(agents.map((id) => [id, statuses.get(id) ?? "unknown"] as const));
  return { state, now: rows.iso(row.now), agentStatuses };
}
