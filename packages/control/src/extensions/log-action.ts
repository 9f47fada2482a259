import { truncate } from "@turngate/core/input/text";
import type { NewActivity } from "@turngate/db/instance/activity-store";
import { recordActivity } from "../activity/record-activity.ts";
import type { Context } from "../instance/control.ts";
import { refusalFor } from "../instance/refusal-for.ts";

type Entry = Pick<NewActivity, "subjectId" | "outcome" | "summary">;

/**
 * Logs an action however it ends. Unlike with `withActivity`, the work fills in the entry, since
 * which extension it concerns and what became of it are known only once a bundle is read or run.
 */
export async function logAction<Result>(
  { control, actor }: Context,
  { verb, id = "(unreadable bundle)" }: { verb: string; id: string | undefined },
  work: (entry: Entry) => Promise<Result>,
): Promise<Result> {
  const entry: Entry = { subjectId: id, outcome: "done", summary: "" };
  const action = { actorId: actor.id, action: `extension.${verb}`, subjectKind: "extension" };
  const record = (ending: Partial<Entry> = {}): Promise<void> =>
    recordActivity(control, { ...action, ...entry, ...ending });
  const result = await work(entry).catch(async (error: unknown) => {
    const refusal = refusalFor(error);
    if (refusal?.kind === "unavailable") throw error;
    const ranAndFailed = !refusal || refusal.problems[0]?.field === "doctor";
    const [firstLine = "Failed with an internal error."] = refusal?.message.split("\n") ?? [];
    await record({
      outcome: ranAndFailed ? "failed" : "refused",
      summary: truncate(firstLine, 1_000),
    });
    throw error;
  });
  await record();
  return result;
}
