import type { Policy, Rule } from "./policy.ts";

export const startingPolicyNames = ["observe", "careful", "locked"] as const;
export type StartingPolicyName = (typeof startingPolicyNames)[number];

export interface StartingPolicy {
  title: string;
  description: string;
  policy: Policy;
}

const everything: Rule = { agents: ["*"], types: ["*"] };
const noRules: Policy = { grants: [], denials: [], reviews: [], quotas: [] };

// Git forces a push with --force and its longer forms, with -f, or with a "+" before a refspec.
const forcePushes: Rule[] = ["*git *push*--force*", "*git push* -f*", "*git push * +*"].map(
  (pattern) => ({
    agents: ["*"],
    types: ["tool.Bash", "tool.PowerShell"],
    where: { "/command": pattern },
  }),
);

/** What a new goal can start from. Each is applied with an ordinary `policy.set`. */
export const startingPolicies: Record<StartingPolicyName, StartingPolicy> = {
  observe: {
    title: "Observe",
    description:
      "Every agent may do everything, and all of it is recorded, so you can tighten later.",
    policy: { ...noRules, grants: [everything] },
  },
  careful: {
    title: "Careful",
    description:
      "Capability calls that write wait for a review, force pushes are denied, and each agent may spend $20 a day.",
    policy: {
      grants: [everything],
      denials: forcePushes,
      reviews: [{ ...everything, effect: "write" }],
      quotas: [
        {
          ...everything,
          name: "daily-cost",
          unit: "cents",
          limit: 2_000,
          window: "day",
          perAgent: true,
          timeZone: "UTC",
        },
      ],
    },
  },
  locked: {
    title: "Locked",
    description: "No agent may do anything until you grant it; each attempt is on the timeline.",
    policy: noRules,
  },
};
