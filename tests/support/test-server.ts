import { startServer } from "@turngate/web/server/http/start-server";
import { adminToken, clientFor } from "./client.ts";
import { migrationsDir, newEnvironment } from "./databases.ts";

/** The real server, without the dashboard, in this process and on a loopback port. */
export async function startTestServer({ kind, environment: overrides } = {}) {
  const environment = { ...(await newEnvironment(kind)), ...overrides };
  const server = await startServer({ environment, migrationsDir });
  const admin = clientFor(server.url, adminToken);
  return {
    ...server,
    environment,
    admin,
    async addAgent(id, fields = {}) {
      const { token } = await admin.agent.create.mutate({ id, ...fields });
      return { id, token, client: clientFor(server.url, token) };
    },
    async addGoal(id, policy) {
      await admin.goal.create.mutate({ id, title: id });
      if (!policy) return;
      const proposal = { type: "policy.set", payload: { policy }, idempotencyKey: "first-policy" };
      const { reason } = await admin.proposal.submit.mutate({ goalId: id, ...proposal });
      if (reason) throw new Error(reason);
    },
  };
}
