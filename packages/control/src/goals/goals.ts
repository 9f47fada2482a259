import { type Page, pageFields, toPage } from "@turngate/core/input/page";
import { Refusal } from "@turngate/core/input/refusal";
import { requiredText, slug, text } from "@turngate/core/input/text";
import { insertGoal, readGoals } from "@turngate/db/goals/goal-store";
import { z } from "zod";
import { withActivity } from "../activity/record-activity.ts";
import type { Context } from "../instance/control.ts";
import { maySeeGoal, requireGoal } from "./require-goal.ts";
import { type GoalView, showGoal } from "./show-goal.ts";

export async function getGoal(context: Context, { id }: { id: string }): Promise<GoalView> {
  return showGoal(context.actor, await requireGoal(context, id, "id"));
}

export const createGoalInput = z.strictObject({ id: slug, title: requiredText(200) });

export function createGoal(
  context: Context,
  { id, title }: z.infer<typeof createGoalInput>,
): Promise<GoalView> {
  const action = { action: "goal.create", subjectKind: "goal", subjectId: id };
  return withActivity(context, { ...action, summary: `Created the goal "${title}".` }, async () => {
    if (!(await insertGoal(context.control.db, id, title))) {
      throw Refusal.at("id", "conflict", `There is already a goal with the id "${id}".`);
    }
    context.control.changes.announce("goals");
    return getGoal(context, { id });
  });
}

export const listGoalsInput = z
  .strictObject({ query: text(200).optional(), ...pageFields })
  .prefault({});

export async function listGoals(
  { control, actor }: Context,
  { query = "", cursor, limit }: z.infer<typeof listGoalsInput>,
): Promise<Page<GoalView>> {
  const wanted = query.trim().toLowerCase();
  const found: GoalView[] = [];
  for await (const goal of readGoals(control.db, cursor ?? "")) {
    const matches = `${goal.id} ${goal.title}`.toLowerCase().includes(wanted);
    if (matches && maySeeGoal(actor, goal)) found.push(showGoal(actor, goal));
    if (found.length > limit) break;
  }
  return toPage(found, limit, ({ id }) => id);
}
