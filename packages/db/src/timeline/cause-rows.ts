import type { Decision } from "@turngate/core/kernel/decision";
import { floorTo, resolutions } from "@turngate/core/timeline/buckets";
import { type Cause, causeOf } from "@turngate/core/timeline/cause";

/** A batch's decisions of one cause. They share one time, since a batch reads the clock once. */
export interface CountedCause {
  cause: Cause;
  first: Decision;
  last: Decision;
  decisions: Decision[];
}

export function groupByCause(decisions: Decision[]): CountedCause[] {
  const groups = new Map<string, CountedCause>();
  for (const decision of decisions) {
    const cause = causeOf(decision);
    const group = groups.get(cause.id) ?? { cause, first: decision, last: decision, decisions: [] };
    group.last = decision;
    group.decisions.push(decision);
    groups.set(cause.id, group);
  }
  return [...groups.values()];
}

/** The counts that let the timeline answer without reading the ledger. */
export function countRows(causes: CountedCause[]): { cause: object[]; cause_count: object[] } {
  const decidedAt = causes[0]?.first.decidedAt;
  const periods = decidedAt
    ? resolutions.map((seconds) => ({ seconds, startAt: floorTo(decidedAt, seconds) }))
    : [];
  return {
    cause: causes.map(({ cause, first, last, decisions }) => ({
      ...cause,
      count: decisions.length,
      firstAt: decidedAt,
      lastAt: decidedAt,
      lastDecisionId: last.id,
      lastReason: last.reason,
      status: "open",
      openedBy: first.id,
    })),
    cause_count: causes.flatMap(({ cause, decisions }) =>
      periods.map((period) => ({ causeId: cause.id, ...period, count: decisions.length })),
    ),
  };
}
