import { afterAll, describe, expect, it } from "vitest";
import { databaseKinds } from "../../../../tests/support/databases.ts";
import { atOnce, everything, newGoal, refusalOf } from "../../../../tests/support/proposals.ts";
import { startTestServer } from "../../../../tests/support/test-server.ts";

const title = { title: "Mend it" };
const quotaOf = (limit) => ({
  grants: [everything],
  quotas: [{ name: "all", limit, window: "total" }],
});
const nested = (depth) => JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`);

describe.each(databaseKinds)("the write path on %s", async (kind) => {
  const server = await startTestServer({ kind });
  afterAll(() => server.stop());
  const { admin } = server;
  const agents = await atOnce(8, (index) => server.addAgent(`fixer-${index}`));
  const [agent, other] = agents;
  const verified = async (goalId) =>
    (await admin.ledger.verify.query({ goalId })).problem ?? "whole";

  it("accepts exactly 10 of 50 proposals that arrive at once under a limit of 10", async () => {
    const goal = await newGoal(server, quotaOf(10));
    const decisions = await atOnce(50, () => goal.as(agent)("todo.create", title));
    expect(decisions.filter(({ outcome }) => outcome === "accepted")).toHaveLength(10);
    expect(new Set(decisions.map(({ sequence }) => sequence)).size).toBe(50);
    expect((await admin.todo.list.query({ goalId: goal.goalId })).items).toHaveLength(10);
    expect(await verified(goal.goalId)).toBe("whole");
  });

  it("makes one effect and one charge of a key sent five times at once", async () => {
    const goal = await newGoal(server, quotaOf(10));
    const send = (payload) => goal.as(agent)("todo.create", payload, "once");
    const decisions = await atOnce(5, () => send(title));
    expect(decisions.filter(({ replayed }) => !replayed)).toHaveLength(1);
    expect((await send({ title: "Other" })).code).toBe("idempotency_conflict");
    expect(await send(title)).toEqual({ ...decisions[0], replayed: true });
    expect((await admin.goal.get.query({ id: goal.goalId })).quotas[0].used).toBe(1);
  });

  it("lets one of eight agents claim a todo, and tells the others who holds it", async () => {
    const goal = await newGoal(server);
    const todoId = (await goal.admin("todo.create", title)).effects[0].id;
    const claims = await atOnce(8, (index) => goal.as(agents[index])("todo.claim", { todoId }));
    const [todo] = (await admin.todo.list.query({ goalId: goal.goalId, status: "claimed" })).items;
    expect(
      claims.filter(({ reason }) => reason?.startsWith(`${todo.claimedBy} holds the claim`)),
    ).toHaveLength(7);
  });

  it("keeps a gate until a person resolves it, and then tells the agent", async () => {
    const goal = await newGoal(server);
    const { goalId } = goal;
    const propose = goal.as(agent);
    const [todoId, laterId] = (
      await propose.many(2, () => ({ type: "todo.create", payload: title }))
    ).map(({ effects }) => effects[0].id);
    expect((await agent.client.turn.next.query({ goalId })).todo.id).toBe(todoId);
    await propose("todo.claim", { todoId });
    await propose("evidence.record", { todoId, summary: "Done", data: "plain text" });
    const gateId = (await propose("gate.open", { todoId, question: "Ship it?" })).effects[0].id;

    expect((await propose("gate.resolve", { gateId, verdict: "approve" })).code).toBe(
      "not_authorized",
    );
    expect((await propose("todo.complete", { todoId })).code).toBe("gate_open");
    expect(await agent.client.turn.next.query({ goalId })).toMatchObject({
      mayContinue: false,
      todo: null,
    });
    expect((await other.client.turn.next.query({ goalId })).todo.id).toBe(laterId);
    expect((await admin.inbox.gates.query({})).items).toMatchObject([
      { id: gateId, todoTitle: "Mend it" },
    ]);

    await goal.admin("gate.resolve", { gateId, verdict: "approve", note: "Go ahead" });
    const turn = await agent.client.turn.next.query({ goalId });
    expect(turn).toMatchObject({ todo: { id: todoId }, verdicts: [{ gateId, note: "Go ahead" }] });
    expect((await agent.client.turn.next.query({ goalId, after: turn.cursor })).verdicts).toEqual(
      [],
    );
    expect((await propose("todo.complete", { todoId })).code).toBeNull();
    expect(await verified(goalId)).toBe("whole");
  });

  it("stores text that Postgres cannot hold as invalid_payload, and keeps whole emoji", async () => {
    const goal = await newGoal(server);
    const payloads = [
      { title: "a\0b" },
      { "\ud83d": 1 },
      { title: "\udc00" },
      { title: "👩‍👩‍👧 \\u0000" },
    ];
    const decisions = await goal
      .as(agent)
      .many(4, (index) => ({ type: "todo.create", payload: payloads[index] }));
    expect(decisions.map(({ code }) => code)).toEqual([...Array(3).fill("invalid_payload"), null]);
    for (const decision of decisions)
      expect(await admin.decision.get.query({ id: decision.id })).toEqual(decision);
    expect(decisions.map(({ proposal }) => proposal.payload)).toEqual(payloads);
    expect(await verified(goal.goalId)).toBe("whole");
  });

  it("takes one verdict of three that arrive at once, and tells the others who decided", async () => {
    const goal = await newGoal(server, { grants: [everything], reviews: [{}] });
    const { id: decisionId } = await goal.as(agent)("todo.create", title);
    expect((await admin.inbox.holds.query({})).items).toMatchObject([{ id: decisionId }]);
    const verdicts = ["approve", "approve", "deny"];
    const finals = await atOnce(3, (index) =>
      admin.proposal.review.mutate({ decisionId, verdict: verdicts[index] }),
    );
    expect(finals.map(({ replayed }) => replayed).sort()).toEqual([false, true, true]);
    expect(finals).toMatchObject(Array(3).fill({ id: finals[0].id, review: { by: "admin" } }));
    const { items } = await admin.todo.list.query({ goalId: goal.goalId });
    expect(items).toHaveLength(finals[0].review.verdict === "approve" ? 1 : 0);
    expect((await admin.inbox.count.query()).holds).toBe(0);
  });

  it("decides a rejection again for a reviewer, and the agent hears of it", async () => {
    const goal = await newGoal(server, quotaOf(0));
    const { id: decisionId } = await goal.as(agent)("todo.create", title);
    expect(
      await refusalOf(admin.proposal.review.mutate({ decisionId, verdict: "approve" })),
    ).toMatchObject({ httpStatus: 409 });
    await goal.admin("policy.set", { policy: quotaOf(1) });
    await admin.proposal.retry.mutate({ decisionId, note: "Raised it" });
    expect((await agent.client.turn.next.query({ goalId: goal.goalId })).verdicts).toMatchObject([
      { follows: decisionId, verdict: "retry", note: "Raised it", outcome: "accepted" },
    ]);
  });

  it("answers proposal.check as the kernel would, and stores nothing", async () => {
    const { goalId } = await newGoal(server, quotaOf(0));
    const decision = await agent.client.proposal.check.mutate({
      goalId,
      type: "todo.create",
      payload: title,
    });
    expect(decision.code).toBe("quota_exceeded");
    expect((await admin.goal.get.query({ id: goalId })).head.sequence).toBe(1);
  });

  it.each([
    [{ goalId: "nowhere" }, 404, "goalId"],
    [{ type: "" }, 400, "type"],
    [{ idempotencyKey: "a\0" }, 400, "idempotencyKey"],
    [{ payload: undefined }, 400, "payload"],
    [{ payload: "é".repeat(131_072) }, 400, "payload"],
    [{ payload: nested(65) }, 400, "payload"],
    [{ author: { kind: "person", id: "admin" } }, 400, "author"],
  ])(
    "refuses bad envelope %# with its field, and stores nothing",
    async (change, httpStatus, field) => {
      const { goalId } = await newGoal(server);
      const proposal = { goalId, type: "tool.Read", payload: nested(64), idempotencyKey: "k" };
      const refusal = await refusalOf(
        agent.client.proposal.submit.mutate({ ...proposal, ...change }),
      );
      expect(refusal).toMatchObject({ httpStatus, problems: [{ field }] });
      expect(await agent.client.proposal.submit.mutate(proposal)).toMatchObject({
        sequence: 2,
        code: null,
      });
    },
  );

  it("takes 500 proposals in a call, in order, and no more", async () => {
    const propose = (await newGoal(server)).as(agent);
    const decisions = await propose.many(500, (index) => ({ type: "tool.Read", payload: index }));
    expect(decisions.every(({ sequence, proposal }) => sequence === proposal.payload + 2)).toBe(
      true,
    );
    expect(await refusalOf(propose.many(501, () => ({ type: "tool.Read" })))).toMatchObject({
      problems: [{ field: "proposals" }],
    });
  });

  it("does not fail a proposal for a neighbour that breaks the commit", async () => {
    const { goalId } = await newGoal(server);
    const submit = (idempotencyKey) =>
      server.control.ledger.submit(goalId, {
        type: "tool.Read",
        payload: {},
        author: { kind: "agent", id: agent.id },
        idempotencyKey,
      });
    const results = await Promise.allSettled([
      submit("before"),
      submit("un\0storable"),
      submit("after"),
    ]);
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await verified(goalId)).toBe("whole");
  });

  it("warns when a saved policy names a type that matches nothing", async () => {
    const goal = await newGoal(server);
    const { warnings } = await goal.admin("policy.set", {
      policy: { denials: [{ types: ["todos.*"] }] },
    });
    expect(warnings).toMatchObject([{ field: "denials.0.types" }]);
    const { items, nextCursor } = await admin.policy.history.query({
      goalId: goal.goalId,
      limit: 1,
    });
    expect(items).toMatchObject([{ version: 2, setBy: "admin" }]);
    expect(
      (await admin.policy.history.query({ goalId: goal.goalId, cursor: nextCursor })).items,
    ).toMatchObject([{ version: 1 }]);
  });

  it("shows an agent only goals where it holds a grant, and only its own decisions", async () => {
    const goal = await newGoal(server, { grants: [{ agents: [agent.id], types: ["*"] }] });
    const { goalId } = goal;
    const { id } = await goal.as(agent)("todo.create", title);
    const { client } = other;
    for (const list of [client.todo.list, client.gate.list, client.evidence.list]) {
      expect(await refusalOf(list.query({ goalId }))).toMatchObject({ httpStatus: 403 });
    }
    expect(await refusalOf(client.decision.get.query({ id }))).toMatchObject({ httpStatus: 404 });
    expect((await client.decision.list.query({ goalId })).items).toEqual([]);
    expect((await client.goal.list.query({ query: goalId })).items).toEqual([]);
    expect((await client.turn.next.query({ goalId })).todo).toBeNull();
  });
});
