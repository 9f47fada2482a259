import { randomUUID } from "node:crypto";
import { clientFor } from "../../support/client.ts";

/** A goal with a policy, and an agent of its own that is granted `todo.*` unless told otherwise. */
export async function workplace({ server }, goalId, policy = {}) {
  const agentId = `${goalId}-agent`;
  const keyed = (type, payload = {}) => ({ type, payload, idempotencyKey: randomUUID() });
  await server.admin.goal.create.mutate({ id: goalId, title: goalId });
  const { token } = await server.admin.agent.create.mutate({ id: agentId });
  const client = clientFor(server.url, token);
  const proposeAs = (author) => (type, payload) =>
    author.proposal.submit.mutate({ goalId, ...keyed(type, payload) });
  const grants = [{ agents: [agentId], types: ["todo.*"] }];
  await proposeAs(server.admin)("policy.set", { policy: { grants, ...policy } });
  return {
    goalId,
    agentId,
    token,
    propose: proposeAs(client),
    proposeAsAdmin: proposeAs(server.admin),
    invoke: (capabilityId, operation, input) =>
      client.capability.invoke.mutate({
        ...{ goalId, capabilityId, operation, input },
        idempotencyKey: randomUUID(),
      }),
    /** Rejections that read "step FIRST" to "step LAST", for want of a grant. */
    refuse(first, last = first, through = client) {
      const proposals = Array.from({ length: last - first + 1 }, (_, index) =>
        keyed("tool.Bash", { command: `step ${first + index}` }),
      );
      return through.proposal.submitMany.mutate({ goalId, proposals });
    },
  };
}

export const rowsOf = (page, list = "Decisions") =>
  page.getByRole("list", { name: list, exact: true }).getByRole("listitem");

export const panelOf = (page) => page.locator("[role=dialog]:not([data-dialog])");

export const formOf = (page) => page.locator("[data-dialog]");
