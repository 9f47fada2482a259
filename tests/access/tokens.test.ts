import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { clientFor } from "../support/client.ts";
import { databaseKinds } from "../support/databases.ts";
import { has } from "../support/programs.ts";
import { startTestServer } from "../support/test-server.ts";
import { bearer, openStream, pingStatus, refusal } from "./requests.ts";

const dayMs = 86_400_000;
const inDays = (days) => new Date(Date.now() + days * dayMs).toISOString();

describe.each(databaseKinds)("tokens, on the %s database", (kind) => {
  let server;
  let admin;
  const statusOf = ({ token }) => pingStatus(server, bearer(token));

  beforeAll(async () => {
    server = await startTestServer({ kind });
    admin = await server.addPerson("admin");
  });
  afterAll(() => server.stop());

  it("makes a personal token read-only unless a wider scope is asked for", async () => {
    const { id, token } = await admin.browser.token.create.mutate({ name: "laptop" });
    const client = clientFor(server.url, token);
    expect(await client.system.whoami.query()).toMatchObject({ id: admin.id, role: "viewer" });
    await expect(client.agent.create.mutate({ id: "a" })).rejects.toMatchObject(refusal(403));
    await expect(client.token.revoke.mutate({ id })).rejects.toThrow("only reads");
  });

  it("keeps a person to their own role and their own tokens", async () => {
    const { browser, token } = await server.addPerson("reviewer");
    const { id } = await admin.browser.token.create.mutate({ name: "not theirs" });
    await expect(browser.token.create.mutate({ name: "x", scope: "admin" })).rejects.toMatchObject(
      refusal(403, "scope"),
    );
    await expect(browser.token.list.query({ everyone: true })).rejects.toMatchObject(refusal(403));
    await expect(browser.token.rotate.mutate({ id })).rejects.toMatchObject(refusal(404));
    await expect(browser.token.revoke.mutate({ id })).rejects.toMatchObject(refusal(404));

    const [own, ...others] = (await browser.token.list.query()).items;
    expect(others).toEqual([]);
    await expect(admin.browser.token.rotate.mutate({ id: own.id })).rejects.toThrow("no token");
    await admin.client.token.revoke.mutate({ id: own.id });
    expect(await statusOf({ token })).toBe(401);
  });

  it("stores no token, link or password as it was given", async () => {
    const agent = await server.addAgent("hashed");
    const { url } = await server.admin.invitation.create.mutate({ email: "link@example.com" });
    const tables = ["token", "account_link", "identity", "activity"];
    const query = tables.map((table) => `SELECT t::text AS line FROM ${table} t`).join(" UNION ");
    const stored = JSON.stringify((await server.control.db.pool.query(query)).rows);
    expect(stored).toContain("link@example.com");
    for (const secret of [agent.token, admin.token, admin.password, url.split("=")[1]]) {
      expect(stored).not.toContain(secret);
    }
  });

  it("stops a token at its expiry, even one that was just used", async () => {
    const agent = await server.addAgent("expiring", { expiresAt: inDays(1) });
    expect(await statusOf(agent)).toBe(200);
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse(inDays(2)));
    const status = await statusOf(agent).finally(() => clock.mockRestore());
    expect(status).toBe(401);
    await expect(server.addAgent("late", { expiresAt: inDays(-1) })).rejects.toMatchObject(
      refusal(400, "expiresAt"),
    );
  });

  it("notes when a token was last used", async () => {
    const agent = await server.addAgent("used");
    const facts = async () => (await server.admin.agent.get.query({ id: "used" })).token;
    expect(await facts()).toMatchObject({ lastUsedAt: null, hint: agent.token.slice(0, 10) });
    const before = Date.now();
    await statusOf(agent);
    expect(Date.parse((await facts()).lastUsedAt)).toBeGreaterThanOrEqual(before);
  });

  it("ends the old secret on rotation, and keeps the scope and the lifetime", async () => {
    const input = { name: "ci", scope: "reviewer", expiresAt: inDays(30) };
    const old = await admin.browser.token.create.mutate(input);
    expect(await statusOf(old)).toBe(200);
    const rotated = await admin.browser.token.rotate.mutate({ id: old.id });
    expect([await statusOf(old), await statusOf(rotated)]).toEqual([401, 200]);
    expect(rotated).toMatchObject({ id: old.id, name: "ci", scope: "reviewer" });
    expect((Date.parse(rotated.expiresAt) - Date.now()) / dayMs).toBeCloseTo(30, 1);

    const agent = await server.addAgent("rotated");
    const fresh = await server.admin.agent.rotateToken.mutate({ id: agent.id });
    expect([await statusOf(agent), await statusOf(fresh)]).toEqual([401, 200]);
  });

  it("puts a suspended agent's attempts on the timeline", async () => {
    const { id, client } = await server.addAgent("paused");
    await server.addGoal("work", { grants: [{ agents: [id], types: ["*"] }] });
    const proposal = { goalId: "work", type: "todo.create", payload: { title: "A todo" } };
    const submit = (idempotencyKey) =>
      client.proposal.submit.mutate({ ...proposal, idempotencyKey });
    await server.admin.agent.suspend.mutate({ id });
    expect((await submit("one")).code).toBe("agent_suspended");
    await server.admin.agent.resume.mutate({ id });
    expect((await submit("two")).outcome).toBe("accepted");
  });

  it("never brings back a revoked agent or its id", async () => {
    const agent = await server.addAgent("gone");
    const { id } = agent;
    expect(await statusOf(agent)).toBe(200);
    expect((await server.admin.agent.revoke.mutate({ id })).token).toBeNull();
    expect(await statusOf(agent)).toBe(401);
    for (const verb of ["create", "resume", "rotateToken"]) {
      await expect(server.admin.agent[verb].mutate({ id })).rejects.toMatchObject(refusal(409));
    }
    const { items } = await server.admin.agent.list.query({ status: "revoked" });
    expect(items).toMatchObject([{ id }]);
  });

  it("gives an agent only an owner and a default goal that exist", async () => {
    const { id, client } = await server.addAgent("moved");
    const { mutate: update } = server.admin.agent.update;
    for (const field of ["ownerId", "defaultGoalId"]) {
      await expect(update({ id, [field]: "nowhere" })).rejects.toMatchObject(refusal(404, field));
    }
    await server.addGoal("home");
    const change = { id, ownerId: admin.id, defaultGoalId: "home" };
    expect(await update(change)).toMatchObject(change);
    expect((await client.system.whoami.query()).defaultGoalId).toBe("home");
    expect(await update({ id, defaultGoalId: null })).toMatchObject({
      ...change,
      defaultGoalId: null,
    });
  });

  it("ends the event streams of a removed person, and nobody else's", async () => {
    const person = await server.addPerson("viewer");
    const credentials = [bearer(person.token), { cookie: person.cookie }, bearer(admin.token)];
    const streams = await Promise.all(credentials.map((headers) => openStream(server, headers)));
    expect(streams).toEqual(Array(3).fill({ status: 200, ended: false }));
    await server.admin.member.remove.mutate({ id: person.id });
    await expect.poll(() => streams.map(({ ended }) => ended)).toEqual([true, true, false]);
  });
});

describe.skipIf(!has.postgresql)("two servers on one database", () => {
  it("refuses a removed person on the other within a second, even if the hint is lost", async () => {
    const one = await startTestServer({ kind: "postgres" });
    const other = await startTestServer({ environment: one.environment });
    const person = await one.addPerson("viewer");
    const credentials = [bearer(person.token), { cookie: person.cookie }];
    const statuses = () => Promise.all(credentials.map((headers) => pingStatus(other, headers)));
    const stream = await openStream(other, bearer(person.token));
    expect(await statuses()).toEqual([200, 200]);

    vi.spyOn(one.control.changes, "announce").mockReturnValue();
    await one.admin.member.remove.mutate({ id: person.id });
    await sleep(1_000);
    expect(await statuses()).toEqual([401, 401]);
    await expect.poll(() => stream.ended).toBe(true);
    await Promise.all([one.stop(), other.stop()]);
  });
});
