import { randomUUID } from "node:crypto";
import { createClient } from "turngate/client";

const { TURNGATE_URL: url, TURNGATE_TOKEN: token, TURNGATE_GOAL: goalId } = process.env;
const turngate = createClient({ url, token });

async function propose(type, payload) {
  const proposal = { goalId, type, payload, idempotencyKey: randomUUID() };
  const { outcome, reason } = await turngate.proposal.submit.mutate(proposal);
  console.log(type, outcome, reason ?? "");
  return outcome === "accepted";
}

for (;;) {
  const { mayContinue, todo } = await turngate.turn.next.query({ goalId });
  if (!mayContinue || !todo || !(await propose("todo.claim", { todoId: todo.id }))) break;
  const summary = `Worked on "${todo.title}"`; // Your model does the work here.
  await propose("evidence.record", { todoId: todo.id, summary });
  if (!(await propose("todo.complete", { todoId: todo.id }))) break;
}
