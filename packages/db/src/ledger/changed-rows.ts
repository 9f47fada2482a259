import type { Decision } from "@turngate/core/kernel/decision";
import type { GoalState } from "@turngate/core/kernel/entities";
import { carriesCallData } from "@turngate/core/timeline/visibility";
import { type CountedCause, countRows } from "../timeline/cause-rows.ts";

/** What a batch did to a goal. `decisions` are the new ones, without replays. */
export interface Change {
  before: GoalState;
  after: GoalState;
  decisions: Decision[];
}

function changed<Entity>(before: Map<string, Entity>, after: Map<string, Entity>): Entity[] {
  return [...after]
    .filter(([key, entity]) => before.get(key) !== entity)
    .map(([, entity]) => entity);
}

function decisionRow({ proposal, ...decision }: Decision, causeId: string | undefined): object {
  const { type, author, idempotencyKey } = proposal;
  return {
    ...decision,
    type,
    authorKind: author.kind,
    authorId: author.id,
    idempotencyKey,
    causeId,
  };
}

function payloadRow(decision: Decision): object {
  return {
    decisionId: decision.id,
    json: JSON.stringify(decision.proposal.payload ?? null),
    agesFrom: carriesCallData(decision) ? decision.decidedAt : null,
  };
}

function holdRow({ id, goalId, proposal, payloadDigest, decidedAt }: Decision): object {
  const { author, type } = proposal;
  return { decisionId: id, goalId, agentId: author.id, type, payloadDigest, heldAt: decidedAt };
}

function policyRows({ id, goalId, proposal, decidedAt, effects: [effect] }: Decision): object[] {
  if (effect?.kind !== "policy.set") return [];
  const { version, policy } = effect;
  return [{ goalId, version, policy, setBy: proposal.author.id, setAt: decidedAt, decisionId: id }];
}

export type Table =
  | "decision"
  | "payload"
  | "hold"
  | "policy_version"
  | "todo"
  | "gate"
  | "evidence"
  | "invocation"
  | "quota_counter"
  | "standing"
  | "cause"
  | "cause_count";

/** The rows to insert or update, by table. */
export function changedRows(
  { before, after, decisions }: Change,
  causes: CountedCause[],
): Record<Table, object[]> {
  const goalId = after.goal.id;
  const inGoal = (entity: object): object => ({ goalId, ...entity });
  const causeIds = new Map(
    causes.flatMap((one) => one.decisions.map(({ id }) => [id, one.cause.id])),
  );
  return {
    decision: decisions.map((decision) => decisionRow(decision, causeIds.get(decision.id))),
    payload: decisions.filter(({ payloadWithheld }) => !payloadWithheld).map(payloadRow),
    hold: decisions.filter(({ outcome }) => outcome === "held").map(holdRow),
    policy_version: decisions.flatMap(policyRows),
    todo: changed(before.todos, after.todos).map(inGoal),
    gate: changed(before.gates, after.gates).map(inGoal),
    evidence: changed(before.evidence, after.evidence).map(inGoal),
    invocation: changed(before.invocations, after.invocations).map(({ author, ...call }) =>
      inGoal({ ...call, authorKind: author.kind, authorId: author.id }),
    ),
    quota_counter: changed(before.counters, after.counters).map(inGoal),
    standing: changed(before.standings, after.standings).map(inGoal),
    ...countRows(causes),
  };
}
