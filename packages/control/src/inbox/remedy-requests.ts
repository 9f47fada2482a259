import { Refusal } from "@turngate/core/input/refusal";
import { reference } from "@turngate/core/input/text";
import { note } from "@turngate/core/kernel/transitions/fields";
import { changesPolicy } from "@turngate/core/policy/remedies";
import { deleteRemedyRequest, insertRemedyRequest } from "@turngate/db/inbox/inbox-store";
import { z } from "zod";
import { withActivity } from "../activity/record-activity.ts";
import { requireDecision } from "../decisions/get-decision.ts";
import type { Context } from "../instance/control.ts";

export const closeRequestInput = z.strictObject({ decisionId: reference });
export const requestRemedyInput = closeRequestInput.extend({ note: note.optional() });

/** Sends a rejection whose remedy changes the policy to the admins' inbox. */
export function requestRemedy(
  context: Context,
  { decisionId, note }: z.infer<typeof requestRemedyInput>,
): Promise<void> {
  const { control, actor } = context;
  const action = { action: "remedy.request", subjectKind: "decision", subjectId: decisionId };
  return withActivity(
    context,
    { ...action, summary: "Asked the admins for a remedy." },
    async () => {
      const { goalId, remedies } = await requireDecision(context, decisionId, "decisionId");
      if (!remedies.some(changesPolicy)) {
        throw Refusal.at("decisionId", "conflict", "No remedy of this decision needs an admin.");
      }
      const request = { decisionId, goalId, requestedBy: actor.id, note: note || null };
      await insertRemedyRequest(control.db, request);
      control.changes.announce("goals");
    },
  );
}

/** Takes a request out of the inbox, whether or not its remedy was applied. */
export function closeRemedyRequest(
  context: Context,
  { decisionId }: z.infer<typeof closeRequestInput>,
): Promise<void> {
  const action = { action: "remedy.close", subjectKind: "decision", subjectId: decisionId };
  return withActivity(
    context,
    { ...action, summary: "Closed a request for a remedy." },
    async () => {
      await requireDecision(context, decisionId, "decisionId");
      await deleteRemedyRequest(context.control.db, decisionId);
      context.control.changes.announce("goals");
    },
  );
}
