import { z } from "zod";
import { failed, passed } from "../finding.ts";
import { defineTransition, reviewersOnly, type TransitionCheck } from "../transition.ts";
import { note } from "./fields.ts";

const payload = z.strictObject({ note: note.optional() });

function goalIs(status: "running" | "paused"): TransitionCheck<unknown> {
  return (_, { state }) => {
    const present = state.goal.paused ? "paused" : "running";
    if (present === status) return passed("status");
    return failed("status", "state_conflict", `The goal is already ${present}.`);
  };
}

export const pauseGoal = defineTransition({
  type: "goal.pause",
  payload,
  by: reviewersOnly,
  checks: [goalIs("running")],
  effects: (_, { state }) => [{ kind: "goal.paused", id: state.goal.id }],
});

export const resumeGoal = defineTransition({
  type: "goal.resume",
  payload,
  by: reviewersOnly,
  checks: [goalIs("paused")],
  effects: (_, { state }) => [{ kind: "goal.resumed", id: state.goal.id }],
});
