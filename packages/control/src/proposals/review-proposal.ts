import { Refusal } from "@turngate/core/input/refusal";
import { reference } from "@turngate/core/input/text";
import { type Decision, type Review, verdicts } from "@turngate/core/kernel/decision";
import { followUpOf, verdictMisfit } from "@turngate/core/kernel/follow-up";
import { note } from "@turngate/core/kernel/transitions/fields";
import { z } from "zod";
import { requireDecision } from "../decisions/get-decision.ts";
import type { Context } from "../instance/control.ts";

export const retryInput = z.strictObject({ decisionId: reference, note: note.optional() });
export const reviewInput = retryInput.extend({ verdict: z.enum(verdicts) });

/**
 * Has a held or rejected proposal decided again, with this person's verdict. Whoever comes second
 * gets the first one's decision, replayed, and so learns who decided.
 */
export async function reviewProposal(
  context: Context,
  { decisionId, verdict, note }: z.infer<typeof retryInput> & Pick<Review, "verdict">,
): Promise<Decision> {
  const { control, actor } = context;
  const earlier = await requireDecision(context, decisionId, "decisionId");
  const misfit = verdictMisfit(earlier, verdict);
  if (misfit) throw Refusal.at("decisionId", "conflict", misfit);
  const providerId = earlier.call?.providerId;
  const revision = providerId ? await control.extensions.revisionOf(providerId) : null;
  const review = { by: actor.id, verdict, note: note?.trim() || null };
  return control.ledger.submit(earlier.goalId, followUpOf(earlier, review, revision));
}
