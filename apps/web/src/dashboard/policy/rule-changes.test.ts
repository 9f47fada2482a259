import { policySchema } from "@turngate/core/policy/policy";
import { describe, expect, it } from "vitest";
import { mergePolicies, restartsCount, ruleChanges } from "./rule-changes.ts";

const grant = (agent, ...types) => ({ agents: [agent], types });
const quota = (name, limit, window = "day") => ({ name, limit, window });
const policy = (grants, quotas = []) => policySchema.parse({ grants, quotas });

describe("the changes between two policies", () => {
  it("leave out the order of rules and of patterns", () => {
    const before = policy([grant("a", "x", "y"), grant("b", "z")]);
    expect(ruleChanges(before, policy([grant("b", "z"), grant("a", "y", "x")]))).toEqual([]);
  });

  it("pair an edited rule with what it was, and no unrelated ones", () => {
    const changes = ruleChanges(
      policy([grant("a", "x"), grant("b", "y")]),
      policy([grant("a", "x", "w"), grant("c", "z")]),
    );
    expect(changes.map(({ before, after }) => [before, after])).toEqual([
      [grant("a", "x"), grant("a", "x", "w")],
      [undefined, grant("c", "z")],
      [grant("b", "y"), undefined],
    ]);
  });

  it("show the removal of a rule that was written twice", () => {
    const twice = policy([grant("a", "x"), grant("a", "x")]);
    expect(ruleChanges(twice, policy([grant("a", "x")]))).toHaveLength(1);
  });

  it("say that a new window restarts a quota's count, and that a new limit does not", () => {
    const before = policy([], [quota("a", 1), quota("b", 1)]);
    const after = policy([], [quota("a", 5), quota("b", 1, "week")]);
    expect(ruleChanges(before, after).map(restartsCount)).toEqual([false, true]);
  });
});

describe("merging a draft", () => {
  const [a, b, c] = [grant("a", "x"), grant("b", "y"), grant("c", "z")];
  const [myA, theirA] = [grant("a", "mine"), grant("a", "theirs")];

  it.each([
    ["keeps what each added", [a, b], [a, c], [a, c, b]],
    ["keeps their edit of a rule that I left alone", [a, b], [theirA], [theirA, b]],
    ["keeps their removal", [a, b], [], [b]],
    ["adds once what both added", [a, b], [a, b], [a, b]],
    ["prefers my edit to theirs", [myA], [theirA, c], [myA, c]],
    ["prefers my edit to their removal", [myA], [c], [c, myA]],
    ["removes a rule that they edited", [], [theirA, c], [c]],
  ])("%s", (_, mine, theirs, merged) => {
    const sides = { base: policy([a]), mine: policy(mine), theirs: policy(theirs) };
    expect(mergePolicies(sides)).toEqual(policy(merged));
  });

  it("never makes two quotas of one name", () => {
    const [mine, theirs] = [policy([], [quota("q", 5)]), policy([], [quota("q", 9)])];
    expect(mergePolicies({ base: policy([]), mine, theirs })).toEqual(mine);
  });
});
