import { expect, it } from "vitest";
import { driveGoal, everything } from "../testing/goal-driver.ts";

const readBack = { readBackDigest: "d", summary: "Done" };
const oneAnHour = { grants: [everything], quotas: [{ name: "calls", limit: 1, window: "hour" }] };
const kindsOf = ({ effects }) => effects.map(({ kind }) => kind);

it("settles admitted work whatever changed meanwhile, and only once", () => {
  const goal = driveGoal(oneAnHour);
  const admission = goal.admit("fixer", "write");
  goal.person("reviewer")("goal.pause");
  goal.setPolicy({});
  goal.agentStatuses.set("fixer", "suspended");
  const settlement = goal.settle(admission, "files.write", {
    ...readBack,
    todoTitle: "Check",
    gateQuestion: "Right?",
  });
  expect(kindsOf(settlement)).toEqual([
    "todo.created",
    "gate.opened",
    "evidence.recorded",
    "invocation.ended",
  ]);
  expect(goal.fail(admission, "no")).toMatchObject({ id: settlement.id, replayed: true });
});

it.each([
  ["no", "failed", null],
  ["yes", "failed", "quota_exceeded"],
  ["unknown", "uncertain", "quota_exceeded"],
])(
  "after a failure whose effect is %s, is %s and answers the next call %s",
  (happened, status, code) => {
    const goal = driveGoal(oneAnHour);
    const admission = goal.admit("fixer", "write");
    goal.fail(admission, happened);
    expect(goal.state.invocations.get(admission.invocationId).status).toBe(status);
    expect(goal.admit("fixer", "write").code).toBe(code);
  },
);

it("gives a refund to the admission's window, not the present one", () => {
  const goal = driveGoal(oneAnHour);
  const early = goal.admit("fixer", "write");
  goal.wait(3_600);
  goal.admit("fixer", "write");
  goal.fail(early, "no");
  expect(goal.admit("fixer", "write").code).toBe("quota_exceeded");
});

it.each([
  [true, "succeeded", "quota_exceeded"],
  [false, "failed", null],
])("lets a person resolve an uncertain call once: happened %s", (happened, status, code) => {
  const goal = driveGoal(oneAnHour);
  const admission = goal.admit("fixer", "write");
  const { invocationId } = admission;
  const resolve = () => goal.person("reviewer")("invocation.resolve", { invocationId, happened });
  expect(resolve().code).toBe("state_conflict");
  goal.fail(admission, "unknown");
  expect([resolve().code, resolve().code]).toEqual([null, "state_conflict"]);
  expect(goal.state.invocations.get(invocationId).status).toBe(status);
  expect(goal.admit("fixer", "write").code).toBe(code);
});

it("keeps a refused settlement charged, and says that the effect happened", () => {
  const goal = driveGoal(oneAnHour);
  const settlement = goal.settle(goal.admit("fixer", "write"), "files.write", { summary: "" });
  expect(settlement).toMatchObject({
    code: "invalid_payload",
    reason: expect.stringMatching(/^The effect happened/),
  });
  expect(goal.admit("fixer", "write").code).toBe("quota_exceeded");
});

it("makes one todo for a pull request, however often it is reported", () => {
  const goal = driveGoal();
  for (const repo of ["acme/app", "Acme/App"]) {
    const pull = { ...readBack, repo, number: 7, title: "Fix", url: "https://example.com/7" };
    goal.settle(goal.admit("fixer", "write"), "github_pr_created", pull);
  }
  expect([...goal.state.todos.values()]).toMatchObject([
    { title: "Fix", owner: "fixer", evidenceCount: 2 },
  ]);
});
