import { chargesIn } from "../policy/meter.ts";
import { applyEffect, type Ruling } from "./apply-effect.ts";
import type { Decision } from "./decision.ts";
import type { GoalState } from "./entities.ts";
import { rejectionRun, standingOf } from "./standing.ts";

/** A call is on record from its first decision, even one that holds or rejects it. */
function trackInvocation(state: GoalState, ruling: Ruling): void {
  const { id: decisionId, invocationId: id, call, outcome, sequence, proposal } = ruling;
  if (!id || !call) return;
  const known = state.invocations.get(id);
  if (ruling.phase !== "admission") {
    const status = outcome === "rejected" ? "rejected" : undefined;
    if (known) {
      state.invocations.set(id, { ...known, decisionId, sequence, status: status ?? known.status });
    }
    return;
  }
  state.invocations.set(id, {
    id,
    ...call,
    author: proposal.author,
    idempotencyKey: proposal.idempotencyKey,
    status: outcome === "accepted" ? "running" : outcome,
    admissionId: decisionId,
    inputDigest: ruling.payloadDigest,
    decisionId,
    charges: chargesIn(ruling.effects),
    createdAt: known?.createdAt ?? ruling.decidedAt,
    createdSequence: known?.createdSequence ?? sequence,
    sequence,
  });
}

/** Only an agent's own tries count: not its background reports, settlements or people's verdicts. */
function trackRejections(state: GoalState, ruling: Ruling): void {
  const { proposal, decidedAt, phase, follows, outcome, policyVersion } = ruling;
  const { author, type } = proposal;
  if (author.kind !== "agent" || phase === "settlement" || follows || type === "usage.report")
    return;
  const standing = standingOf(state, author.id);
  if (outcome === "rejected") {
    state.standings.set(author.id, {
      ...standing,
      rejectionsInARow: (rejectionRun(state, author.id, decidedAt)?.length ?? 0) + 1,
      lastRejectedAt: decidedAt,
      lastRejectedPolicyVersion: policyVersion,
    });
  } else if (standing.rejectionsInARow > 0) {
    state.standings.set(author.id, { ...standing, rejectionsInARow: 0 });
  }
}

export function applyRuling(state: GoalState, ruling: Ruling): void {
  trackInvocation(state, ruling);
  trackRejections(state, ruling);
  for (const effect of ruling.effects) applyEffect(state, effect, ruling);
}

export function advanceHead(state: GoalState, { sequence, hash, decidedAt }: Decision): void {
  state.goal = { ...state.goal, sequence, hash, decidedAt };
}

/** Changes `state` as a stored decision did. Folding a whole ledger gives the goal's state. */
export function foldDecision(state: GoalState, decision: Decision): void {
  applyRuling(state, decision);
  advanceHead(state, decision);
}
