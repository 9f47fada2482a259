import type { AgentActor } from "@turngate/core/access/actor";
import { Refusal } from "@turngate/core/input/refusal";

/** The goal that a host's tool calls and costs count in. */
export function homeGoalOf(agent: AgentActor, named: string | undefined): string {
  const goalId = named ?? agent.defaultGoalId;
  if (goalId) return goalId;
  const advice = `Have an admin give it one, or use the settings from "turngate agent connect ${agent.id} --goal GOAL".`;
  throw Refusal.at("goalId", "invalid", `The agent ${agent.id} has no default goal. ${advice}`);
}
