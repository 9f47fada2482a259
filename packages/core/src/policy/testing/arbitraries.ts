import fc from "fast-check";

export const agentIds = ["fixer-1", "fixer-2", "scout"];
export const agentId = fc.constantFrom(...agentIds);
export const command = fc.constantFrom("ls", "git push --force", "rm\n-rf", 7, ["ls"], undefined);

const patterns = (...choices) => fc.subarray(choices, { minLength: 1, maxLength: 2 });
const rare = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, arbitrary);

const selector = {
  agents: patterns("*", "fixer-*", "fixer-1", "scout"),
  types: patterns("*", "todo.*", "todo.claim", "tool.*", "files.*", "*.write"),
  effect: rare(fc.constantFrom("read", "write")),
  where: rare(
    fc.constantFrom("*", "*--force*", "ls", "rm*rf").map((pattern) => ({ "/command": pattern })),
  ),
};
const rule = fc.record(selector);
const quota = fc.record({
  ...selector,
  name: fc.constantFrom("a", "b"),
  unit: fc.constantFrom("proposals", "proposals", "tokens"),
  limit: fc.integer({ min: 0, max: 6 }),
  window: fc.constantFrom("hour", "day", "total"),
  perAgent: fc.boolean(),
});
const few = (arbitrary) => fc.oneof(fc.constant([]), fc.array(arbitrary, { maxLength: 2 }));

export const policy = fc.record({
  grants: fc.oneof(
    { arbitrary: fc.constant([{ agents: ["*"], types: ["*"] }]), weight: 3 },
    fc.array(rule, { maxLength: 3 }),
  ),
  denials: few(rule),
  reviews: few(rule),
  quotas: fc.uniqueArray(quota, { selector: ({ name }) => name, maxLength: 2 }),
});
