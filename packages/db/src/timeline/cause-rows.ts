import type { Decision } from "@turngate/core/kernel/decision";
import { resolutions } from "@turngate/core/timeline/buckets";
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

export function causeRow({ cause, first, last, decisions }: CountedCause): object {
  return {
    count: decisions.length,
    firstAt: first.decidedAt,
    lastAt: last.decidedAt,
    lastDecisionId: last.id,
    lastReason: last.reason,
    status: "open",
    openedBy: first.id,
    ...cause,
  };
}

/** Adds a batch's `causes` to the counts that let the timeline answer without reading the ledger. */
export function addToCounts(causes: string): string {
  return `INSERT INTO cause_count ("causeId", seconds, "startAt", count)
    SELECT id, seconds, date_bin(make_interval(secs => seconds), "lastAt", 'epoch'), count
    FROM ${causes}, unnest(ARRAY[${resolutions.join()}]) seconds
    ON CONFLICT ("causeId", seconds, "startAt") DO UPDATE SET count = cause_count.count + excluded.count`;
}
