import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { afterAll, expect, it } from "vitest";
import { startTestServer } from "./support/test-server.ts";

const example = fileURLToPath(new URL("../examples/agent-loop/agent.mjs", import.meta.url));

const server = await startTestServer();
afterAll(() => server.stop());

async function statusesAfterLoop(goalId, quotas) {
  await server.addGoal(goalId, { grants: [{ agents: ["*"], types: ["*"] }], quotas });
  for (const title of ["One", "Two"]) {
    const proposal = { type: "todo.create", payload: { title }, idempotencyKey: title };
    await server.admin.proposal.submit.mutate({ goalId, ...proposal });
  }
  const { token } = await server.addAgent(`looper-${goalId}`);
  const env = { TURNGATE_URL: server.url, TURNGATE_TOKEN: token, TURNGATE_GOAL: goalId };
  await execa(process.execPath, [example], { env });
  const { items } = await server.admin.todo.list.query({ goalId });
  return items.map(({ status }) => status).sort();
}

it("the example loop, on the built client, completes every todo", async () => {
  expect(await statusesAfterLoop("chores", [])).toEqual(["completed", "completed"]);
});

it("the example loop stops when its turn is over", async () => {
  const quotas = [{ name: "steps", limit: 3, window: "total" }];
  expect(await statusesAfterLoop("rationed", quotas)).toEqual(["completed", "open"]);
});
