import { callIdOf } from "../../decisions/describe-decision.ts";
import type { ShownDecision } from "../../decisions/shown.ts";
import type { RowItem } from "../rows/virtual-rows.tsx";

export interface Entry extends RowItem {
  latest: ShownDecision;
}

function newestFirst(a: ShownDecision, b: ShownDecision): number {
  return Date.parse(b.decidedAt) - Date.parse(a.decidedAt) || b.sequence - a.sequence;
}

/** One entry for each decision, however often it was received, and one for all those of a call. */
export function foldCalls(decisions: ShownDecision[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const decision of decisions.toSorted(newestFirst)) {
    const key = callIdOf(decision) ?? decision.id;
    const entry = entries.get(key) ?? { key, latest: decision, decisionIds: [] };
    entry.decisionIds.push(decision.id);
    entries.set(key, entry);
  }
  return [...entries.values()];
}
