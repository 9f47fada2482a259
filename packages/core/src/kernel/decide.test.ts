import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { showDecision } from "../timeline/visibility.ts";
import { decide } from "./decide.ts";
import { driveGoal, everything } from "./testing/goal-driver.ts";

const title = { title: "Mend it" };
const oneInTotal = { name: "all", limit: 1, window: "total" };

describe("authority", () => {
  it("gives an agent none to start with", () => {
    expect(driveGoal({}).agent()("todo.create", title)).toMatchObject({
      outcome: "rejected",
      code: "not_authorized",
      effects: [],
      remedies: [{ kind: "grant", rule: { agents: ["fixer"], types: ["todo.create"] } }],
    });
  });

  it.each([
    ["gate.resolve", { gateId: "g", verdict: "approve" }],
    ["policy.set", { policy: {} }],
    ["goal.pause", {}],
    ["goal.resume", {}],
    ["invocation.resolve", { invocationId: "i", happened: true }],
  ])("never lets an agent propose %s, even with the grant *", (type, payload) => {
    expect(driveGoal().agent()(type, payload)).toMatchObject({
      code: "not_authorized",
      remedies: [],
    });
  });

  it.each([
    ["viewer", "todo.create", title, "not_authorized"],
    ["reviewer", "todo.create", title, null],
    ["reviewer", "policy.set", { policy: {} }, "not_authorized"],
    ["admin", "usage.report", { tokens: 1 }, "not_authorized"],
    ["admin", "tool.Bash", {}, "not_authorized"],
  ])("answers a %s's %s by role", (role, type, payload, code) => {
    expect(driveGoal({}).person(role)(type, payload).code).toBe(code);
  });

  it("binds agents, not people, with rules and pauses", () => {
    const goal = driveGoal({ grants: [everything], denials: [{ types: ["evidence.*"] }] });
    goal.person("reviewer")("goal.pause");
    expect(goal.agent()("todo.create", title).code).toBe("goal_paused");
    expect(goal.person("reviewer")("evidence.record", { summary: "Seen" }).code).toBeNull();
  });

  it.each(["files.write", "github_pr_created", "invocation.fail"])(
    "wants a read-back for %s",
    (type) => {
      expect(driveGoal().agent()(type).code).toBe("read_back_required");
    },
  );

  it("stores the state's checks, but does not show them to an agent without authority", () => {
    const goal = driveGoal({ grants: [{ agents: ["holder"], types: ["*"] }] });
    const todoId = goal.newTodo();
    goal.agent("holder")("todo.claim", { todoId });
    const decision = goal.agent("outsider")("todo.claim", { todoId });
    expect(JSON.stringify(decision)).toContain("holder holds the claim");
    expect(JSON.stringify(showDecision({ kind: "agent", id: "outsider" }, decision))).not.toMatch(
      /holder|Mend/,
    );
  });
});

describe("a decision", () => {
  it("stores every failing check, and takes its code from the first", () => {
    const goal = driveGoal({ quotas: [{ ...oneInTotal, limit: 0 }] });
    goal.person("reviewer")("goal.pause");
    goal.agentStatuses.set("fixer", "suspended");
    const { code, checks } = goal.agent()("todo.claim", { todoId: "gone" });
    expect(code).toBe("agent_suspended");
    expect(checks.flatMap((check) => check.code ?? []).sort()).toEqual(
      ["agent_suspended", "goal_paused", "not_authorized", "not_found", "quota_exceeded"].sort(),
    );
  });

  it.each([
    ["todo.invent", {}, "unknown_type"],
    ["tool.", {}, "unknown_type"],
    ["constructor", {}, "unknown_type"],
    ["todo.create", { title: " " }, "invalid_payload"],
    ["todo.create", { ...title, colour: "red" }, "invalid_payload"],
    ["todo.create", null, "invalid_payload"],
    ["usage.report", { tokens: -1 }, "invalid_payload"],
    ["evidence.record", { summary: "s", url: "javascript:alert(1)" }, "invalid_payload"],
    ["tool.Bash", { "a\0b": 1 }, "invalid_payload"],
    ["tool.Bash", { deep: ["\ud83d"] }, "invalid_payload"],
  ])("rejects %s with %j as %s", (type, payload, code) => {
    expect(driveGoal().agent()(type, payload).code).toBe(code);
  });

  it("is hashed as canonical JSON, with the payload's digest in the payload's place", () => {
    const sha256 = (text) => createHash("sha256").update(text).digest("hex");
    const goal = driveGoal();
    const [first] = goal.ledger;
    const second = goal.agent()("tool.Read", { b: "é", a: 1 }, { idempotencyKey: "k" });
    const checks = [
      '{"name":"payload","passed":true}',
      '{"name":"agent","passed":true}',
      '{"name":"pause","passed":true}',
      '{"name":"authority","passed":true,"rule":"grants.0"}',
    ];
    expect(first.previousHash).toBe("0".repeat(64));
    expect(second.hash).toBe(
      sha256(
        `{"checks":[${checks}],"code":null,"decidedAt":"${goal.now}","effects":[],"goalId":"goal",` +
          `"id":"${second.id}","keyRound":0,"outcome":"accepted","phase":"direct","policyVersion":1,` +
          `"previousHash":"${first.hash}","proposal":{"author":{"id":"fixer","kind":"agent"},` +
          `"idempotencyKey":"k","payload":"${sha256('{"a":1,"b":"é"}')}","type":"tool.Read"},` +
          `"reason":null,"remedies":[],"sequence":2,"turn":{"mayContinue":true,"retryAt":null}}`,
      ),
    );
  });

  it("leaves the state that it was given as it was", () => {
    const { state, now } = driveGoal();
    const before = structuredClone(state);
    const submission = {
      type: "todo.create",
      payload: title,
      author: { kind: "agent", id: "a" },
      idempotencyKey: "k",
    };
    expect(decide(state, submission, { now, newId: (prefix) => prefix }).state.todos.size).toBe(1);
    expect(state).toEqual(before);
  });

  it("never goes back in time within a goal", () => {
    const goal = driveGoal();
    const start = goal.now;
    goal.wait(-3_600);
    expect(goal.agent()("tool.Read").decidedAt).toBe(start);
  });

  it("refuses a policy made from an older version", () => {
    const decision = driveGoal().person("admin")("policy.set", { policy: {}, baseVersion: 0 });
    expect(decision).toMatchObject({
      code: "state_conflict",
      reason: expect.stringContaining("version 1"),
    });
  });
});

describe("a key", () => {
  const key = { idempotencyKey: "once" };

  it("replays its decision for the same body, in any order of keys", () => {
    const goal = driveGoal();
    const first = goal.agent()("tool.Edit", { a: 1, b: 2 }, key);
    expect(goal.agent()("tool.Edit", { b: 2, a: 1 }, key)).toEqual({ ...first, replayed: true });
    expect(goal.state.goal.sequence).toBe(first.sequence);
  });

  it("replays a rejection even after the policy would allow it", () => {
    const goal = driveGoal({});
    goal.agent()("todo.create", title, key);
    goal.setPolicy({ grants: [everything] });
    expect(goal.agent()("todo.create", title, key)).toMatchObject({
      code: "not_authorized",
      replayed: true,
    });
  });

  it("stays with its first body after a conflict, and is its author's alone", () => {
    const goal = driveGoal();
    const first = goal.agent()("todo.create", title, key);
    expect(goal.agent()("todo.create", { title: "Other" }, key).code).toBe("idempotency_conflict");
    expect(goal.agent()("todo.create", title, key).id).toBe(first.id);
    expect(goal.agent("other")("todo.create", title, key).replayed).toBe(false);
  });
});

describe("a turn", () => {
  it("stops while a quota over all types is spent, until it resets", () => {
    const goal = driveGoal({ grants: [everything], quotas: [{ ...oneInTotal, window: "hour" }] });
    expect(goal.agent()("tool.Read").turn).toEqual({
      mayContinue: false,
      retryAt: "2026-03-10T13:00:00.000Z",
    });
    goal.person("reviewer")("goal.pause");
    expect(goal.agent()("tool.Read").turn).toEqual({ mayContinue: false, retryAt: null });
  });

  it("goes on when only a quota over some types is spent", () => {
    const goal = driveGoal({
      grants: [everything],
      quotas: [{ ...oneInTotal, types: ["tool.*"] }],
    });
    expect(goal.agent()("tool.Read").turn.mayContinue).toBe(true);
  });

  it.each([
    ["five minutes pass", (goal) => goal.wait(300)],
    ["the policy changes", (goal) => goal.setPolicy({ grants: [everything] })],
  ])("stops after 20 rejections in a row, until %s", (_, cure) => {
    const goal = driveGoal();
    const turns = Array.from({ length: 20 }, () => {
      goal.agent()("usage.report", { tokens: 1 });
      return goal.agent()("nonsense").turn;
    });
    expect(turns[18].mayContinue).toBe(true);
    expect(turns[19]).toEqual({ mayContinue: false, retryAt: "2026-03-10T12:05:00.000Z" });
    cure(goal);
    expect(goal.agent()("nonsense").turn.mayContinue).toBe(true);
  });
});
