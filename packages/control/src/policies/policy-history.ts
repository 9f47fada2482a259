import { type Page, pageFields, toPage } from "@turngate/core/input/page";
import { numericCursor } from "@turngate/core/input/refusal";
import { reference } from "@turngate/core/input/text";
import { findPolicyVersions, type PolicyVersion } from "@turngate/db/goals/goal-store";
import { z } from "zod";
import { requireGoal } from "../goals/require-goal.ts";
import type { Context } from "../instance/control.ts";

export const policyHistoryInput = z.strictObject({ goalId: reference, ...pageFields });

/** Newest first. Version 0, a new goal's empty policy, is not listed. */
export async function policyHistory(
  context: Context,
  { goalId, cursor, limit }: z.infer<typeof policyHistoryInput>,
): Promise<Page<PolicyVersion>> {
  await requireGoal(context, goalId);
  const query = { goalId, atMost: numericCursor(cursor), limit: limit + 1 };
  const versions = await findPolicyVersions(context.control.db, query);
  return toPage(versions, limit, ({ version }) => version - 1);
}
