import { z } from "zod";
import { policySchema } from "../../policy/policy.ts";
import { failed, passed } from "../finding.ts";
import { adminsOnly, defineTransition, type TransitionCheck } from "../transition.ts";

const baseIsCurrent: TransitionCheck<{ baseVersion?: number }> = ({ baseVersion }, { state }) => {
  if (baseVersion === undefined) return undefined;
  const { policyVersion } = state.goal;
  if (baseVersion === policyVersion) return passed("version");
  const reason = `The policy is at version ${policyVersion}, but this change was made from version ${baseVersion}. Read it again first.`;
  return failed("version", "state_conflict", reason);
};

export const setPolicy = defineTransition({
  type: "policy.set",
  payload: z.strictObject({ policy: policySchema, baseVersion: z.int().min(0).optional() }),
  by: adminsOnly,
  checks: [baseIsCurrent],
  effects: ({ policy }, { state: { goal } }) => [
    { kind: "policy.set", id: goal.id, version: goal.policyVersion + 1, policy },
  ],
});
