import { isJsonObject } from "@turngate/core/input/json";
import { reference, toStorable } from "@turngate/core/input/text";
import { insertActivity, type NewActivity } from "@turngate/db/instance/activity-store";
import type { Context } from "../instance/control.ts";
import { refusalFor } from "../instance/refusal-for.ts";
import type { Services } from "../instance/services.ts";

export async function recordActivity(services: Services, activity: NewActivity): Promise<void> {
  await insertActivity(services.db, { ...activity, summary: toStorable(activity.summary) });
  services.changes.announce("activity");
}

/** Logs administration that a person's role did not allow. `input` has not been checked. */
export function recordForbidden(
  { control, actor }: Context,
  { action, input, summary }: { action: string; input: unknown; summary: string },
): Promise<void> {
  const [subjectKind = action] = action.split(".");
  const subjectId = reference.catch("").parse(isJsonObject(input) && input.id);
  const subject = { action, subjectKind, subjectId };
  return recordActivity(control, { ...subject, actorId: actor.id, outcome: "refused", summary });
}

type Action = Pick<NewActivity, "action" | "subjectKind" | "subjectId">;

/** Does an administrative action, and logs how it ended, whether done, refused or failed. */
export async function withActivity<Result>(
  { control, actor }: Context,
  action: Action & { summary: string },
  work: () => Promise<Result>,
): Promise<Result> {
  const entry = { ...action, actorId: actor.id };
  const result = await work().catch(async (error: unknown) => {
    const refusal = refusalFor(error);
    if (refusal?.kind !== "unavailable") {
      const outcome = refusal ? "refused" : "failed";
      const summary = refusal?.message ?? "Failed with an internal error.";
      await recordActivity(control, { ...entry, outcome, summary });
    }
    throw error;
  });
  await recordActivity(control, { ...entry, outcome: "done" });
  return result;
}
