import { randomUUID } from "node:crypto";

export const everything = { agents: ["*"], types: ["*"] };

/** A way to propose in one goal, with a new key each time unless one is given. */
export function proposer(client, goalId) {
  const propose = (type, payload = {}, idempotencyKey = randomUUID()) =>
    client.proposal.submit.mutate({ goalId, type, payload, idempotencyKey });
  propose.many = (count, proposalAt) =>
    client.proposal.submitMany.mutate({
      goalId,
      proposals: Array.from({ length: count }, (_, index) => ({
        payload: {},
        idempotencyKey: randomUUID(),
        ...proposalAt(index),
      })),
    });
  return propose;
}

/** A new goal on a test server, with a way to propose in it as any client. */
export async function newGoal(server, policy = { grants: [everything] }) {
  const goalId = `goal-${randomUUID().slice(0, 8)}`;
  await server.addGoal(goalId, policy);
  return {
    goalId,
    as: ({ client }) => proposer(client, goalId),
    admin: proposer(server.admin, goalId),
  };
}

export const atOnce = (count, task) =>
  Promise.all(Array.from({ length: count }, (_, index) => task(index)));

export const refusalOf = (request) =>
  request.then(
    () => null,
    (error) => error.data,
  );
