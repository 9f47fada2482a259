import { expect, it, onTestFinished } from "vitest";
import { auditLedger } from "../../scripts/faults/audit-ledger.ts";
import { clientFor } from "../support/client.ts";
import { databaseKinds, newEnvironment } from "../support/databases.ts";
import { spawnServer } from "../support/server-process.ts";
import { addAgent, openGoal, propose } from "./testing/work.ts";

async function serve(environment) {
  const server = await spawnServer(environment);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

it.each(databaseKinds)(
  "keeps each answered decision, and half applies none, when killed during writes (%s)",
  async (kind) => {
    const environment = await newEnvironment(kind);
    const first = await serve(environment);
    const quotas = [{ name: "todos", types: ["todo.create"], limit: 10_000, window: "total" }];
    await openGoal(first.admin, "busy", { quotas });
    const { client, token } = await addAgent(first, "writer");
    const create = (client, title) =>
      client.proposal.submit.mutate({
        ...{ goalId: "busy", type: "todo.create", payload: { title }, idempotencyKey: title },
      });

    const answers = [];
    async function writeUntilCutOff(_, writer) {
      for (let count = 0; ; count += 1) {
        const title = `Todo ${writer}-${count}`;
        const decision = await create(client, title).catch(() => undefined);
        if (!decision) return title;
        if (answers.push(decision) === 100) first.stop("SIGKILL");
      }
    }
    const unanswered = await Promise.all(Array.from({ length: 8 }, writeUntilCutOff));
    expect((await first.ended).signal).toBe("SIGKILL");

    const second = await serve(environment);
    await auditLedger(second.admin, "busy", answers);
    for (const title of unanswered) answers.push(await create(clientFor(second.url, token), title));
    const [, ...created] = await auditLedger(second.admin, "busy", answers);
    expect(created).toHaveLength(answers.length);
  },
);

it("brings a gate's verdict and note to an agent that was busy, after a kill", async () => {
  const environment = await newEnvironment();
  const first = await serve(environment);
  await openGoal(first.admin, "busy");
  const { client, token } = await addAgent(first, "writer");
  const gate = { question: "May I deploy?", agentId: "writer" };
  const [{ id: gateId }] = (await propose(client, "busy", "gate.open", gate)).effects;
  const verdict = { gateId, verdict: "approve", note: "After the backup" };
  await propose(first.admin, "busy", "gate.resolve", verdict);
  await first.stop("SIGKILL");

  const { url } = await serve(environment);
  const turn = await clientFor(url, token).turn.next.query({ goalId: "busy" });
  expect(turn).toMatchObject({ mayContinue: true, verdicts: [verdict] });
});
