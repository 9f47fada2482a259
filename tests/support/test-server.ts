import { startServer } from "@turngate/web/server/http/start-server";
import { adminToken, clientFor } from "./client.ts";
import { migrationsDir, newEnvironment } from "./databases.ts";
import { browserFor, cookieOf, postJson, tokenOfLink } from "./sign-in.ts";

/** The real server, without the dashboard, in this process and on a loopback port. */
export async function startTestServer({ kind, environment: overrides } = {}) {
  const environment = { ...(await newEnvironment(kind)), ...overrides };
  const server = await startServer({ environment, migrationsDir });
  const admin = clientFor(server.url, adminToken);
  let people = 0;
  return {
    ...server,
    environment,
    admin,
    async addAgent(id, fields = {}) {
      const { token } = await admin.agent.create.mutate({ id, ...fields });
      return { id, token, client: clientFor(server.url, token) };
    },
    /** Invites a member, who accepts and makes a token as wide as their role. */
    async addPerson(role, email = `${role}-${++people}@example.com`) {
      const password = "a password for tests";
      const invitation = await admin.invitation.create.mutate({ email, role });
      const form = { token: tokenOfLink(invitation.url), name: `The ${role}`, password };
      const cookie = cookieOf(await postJson(`${server.url}/auth/invite`, form));
      const browser = browserFor(server.url, cookie);
      const { token } = await browser.token.create.mutate({ name: "tests", scope: role });
      return { id: email, password, cookie, browser, token, client: clientFor(server.url, token) };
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
