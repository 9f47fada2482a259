import { z } from "zod";
import { reference } from "../../input/text.ts";
import { agentsAndReviewers, defineTransition } from "../transition.ts";
import { link, summary } from "./fields.ts";
import { todoExists } from "./todo-checks.ts";

export const recordEvidence = defineTransition({
  type: "evidence.record",
  payload: z.strictObject({
    summary,
    todoId: reference.optional(),
    url: link.optional(),
    data: z.unknown().optional(),
  }),
  by: agentsAndReviewers,
  needs: ({ todoId }) => ({ todos: [todoId] }),
  checks: [todoExists],
  effects: (fields, { newId }) => [{ kind: "evidence.recorded", id: newId("evidence"), ...fields }],
});
