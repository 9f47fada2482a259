import { z } from "zod";
import { reference } from "../../input/text.ts";
import { failed, passed } from "../finding.ts";
import { agentsAndReviewers, defineTransition, type TransitionCheck } from "../transition.ts";
import { question } from "./fields.ts";
import { agentHoldsClaim, todoExists, todoIsOpen } from "./todo-checks.ts";

const payload = z
  .strictObject({ question, todoId: reference.optional(), agentId: reference.optional() })
  .refine(({ todoId, agentId }) => !(todoId && agentId), {
    path: ["agentId"],
    message: "Give todoId or agentId, not both",
  });

type GateCheck = TransitionCheck<z.infer<typeof payload>>;

const agentGatesItsOwnWork: GateCheck = ({ todoId, agentId }, { author }) => {
  if (author.kind !== "agent" || todoId || agentId === author.id) return undefined;
  const reason = `An agent may gate only itself or a todo that it holds. Set agentId to "${author.id}", or give a todoId.`;
  return failed("role", "not_authorized", reason);
};

const agentExists: GateCheck = ({ agentId }, { agentStatuses }) => {
  if (!agentId) return undefined;
  if (agentStatuses?.get(agentId) !== "unknown") return passed("exists");
  return failed("exists", "not_found", "There is no agent with that id.");
};

export const openGate = defineTransition({
  type: "gate.open",
  payload,
  by: agentsAndReviewers,
  needs: ({ todoId, agentId }) => ({ todos: [todoId], agents: [agentId] }),
  checks: [agentGatesItsOwnWork, agentExists, todoExists, todoIsOpen, agentHoldsClaim],
  effects: (fields, { newId }) => [{ kind: "gate.opened", id: newId("gate"), ...fields }],
});
