import type { Decision } from "@turngate/core/kernel/decision";
import { erasePayloads } from "@turngate/db/ledger/payload-store";
import { withActivity } from "../activity/record-activity.ts";
import type { Context } from "../instance/control.ts";
import { getDecision, requireDecision } from "./get-decision.ts";

/** Erases a decision's payload for good. The chain holds only its digest, and still verifies. */
export function purgeDecision(context: Context, { id }: { id: string }): Promise<Decision> {
  const action = { action: "decision.purge", subjectKind: "decision", subjectId: id };
  return withActivity(context, { ...action, summary: "Erased a decision's payload." }, async () => {
    await requireDecision(context, id);
    await erasePayloads(context.control.db.pool, [id]);
    context.control.changes.announce("ledger");
    return getDecision(context, { id });
  });
}
