import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { databaseKinds } from "../support/databases.ts";
import { browserFor, cookieOf, postJson, tokenOfLink } from "../support/sign-in.ts";
import { startTestServer } from "../support/test-server.ts";
import { bearer, pingStatus, refusal, signIn } from "./requests.ts";

const password = "correct horse battery";

describe.each(databaseKinds)("members, on the %s database", (kind) => {
  let server;
  let first;
  const post = (path, body) => postJson(`${server.url}/auth/${path}`, body);
  const accept = ({ url }) =>
    post("invite", { token: tokenOfLink(url), name: "Invited", password });
  const options = async () => (await fetch(`${server.url}/auth/options`)).json();
  const adminIds = async () =>
    (await server.admin.member.list.query()).items
      .filter(({ role }) => role === "admin")
      .map(({ id }) => id);

  beforeAll(async () => {
    server = await startTestServer({ kind });
  });
  afterAll(() => server.stop());

  it("lets the printed link create one admin, however many use it at once", async () => {
    expect(await options()).toEqual({ needsSetup: true, sso: null });
    const form = { token: tokenOfLink(server.setupLink), name: "First", password };
    const weak = await post("setup", { ...form, email: "a@example.com", password: "short" });
    expect((await weak.json()).error).toMatchObject(refusal(400, "password"));

    const emails = [" A@Example.com ", "b@example.com", "c@example.com"];
    const answers = await Promise.all(emails.map((email) => post("setup", { ...form, email })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
    const browser = browserFor(server.url, cookieOf(answers.find(({ ok }) => ok)));
    first = { ...(await browser.member.me.query()), browser };
    expect(await adminIds()).toEqual([first.id]);
    expect((await options()).needsSetup).toBe(false);
  });

  it("keeps the last admin", async () => {
    const { id } = first;
    await expect(server.admin.member.remove.mutate({ id })).rejects.toThrow("is the last admin");
    await expect(first.browser.member.setRole.mutate({ id, role: "viewer" })).rejects.toThrow(
      "is the last admin",
    );
  });

  it("keeps one admin when all are removed or demoted at once", async () => {
    await Promise.all([1, 2, 3].map(() => server.addPerson("admin")));
    const results = await Promise.allSettled(
      (await adminIds()).map((id, index) =>
        index % 2
          ? server.admin.member.remove.mutate({ id })
          : server.admin.member.setRole.mutate({ id, role: "viewer" }),
      ),
    );
    expect(results.filter(({ status }) => status === "rejected")).toHaveLength(1);
    expect(await adminIds()).toHaveLength(1);
  });

  it("lets an invitation in once, with its role, under the address however it was typed", async () => {
    const input = { email: " New@Example.COM ", role: "reviewer" };
    const invitation = await server.admin.invitation.create.mutate(input);
    const described = await post("link", { token: tokenOfLink(invitation.url) });
    const member = { email: "new@example.com", role: "reviewer" };
    expect(await described.json()).toEqual({ kind: "invite", ...member });

    const browser = browserFor(server.url, cookieOf(await accept(invitation)));
    expect(await browser.member.me.query()).toMatchObject({ id: member.email, ...member });
    expect((await accept(invitation)).status).toBe(404);
    expect((await signIn(server, "NEW@example.com ", password)).status).toBe(200);
    await expect(server.admin.invitation.create.mutate(input)).rejects.toMatchObject(
      refusal(409, "email"),
    );
  });

  it("refuses an invitation that was replaced, withdrawn or has expired", async () => {
    const invite = (email) => server.admin.invitation.create.mutate({ email });
    const replaced = await invite("twice@example.com");
    const withdrawn = await invite("twice@example.com");
    const expired = await invite("late@example.com");
    await server.control.db.pool.query(
      `UPDATE account_link SET "expiresAt" = now() - interval '1 second' WHERE id = $1`,
      [expired.id],
    );
    const { url: _url, ...listed } = withdrawn;
    expect((await server.admin.invitation.list.query()).items).toEqual([listed]);
    await server.admin.invitation.revoke.mutate({ id: withdrawn.id });
    for (const link of [replaced, withdrawn, expired])
      expect((await accept(link)).status).toBe(404);
  });

  it("takes a link for its own purpose only, and has no open sign-up", async () => {
    const { url } = await server.admin.invitation.create.mutate({ email: "low@example.com" });
    const form = { token: tokenOfLink(url), email: "high@example.com", name: "High", password };
    for (const path of ["setup", "reset", "sign-up/email"]) {
      expect((await post(path, form)).status).toBe(404);
    }
  });

  it("narrows a demoted admin's token, and withdraws the links that they made", async () => {
    const person = await server.addPerson("admin");
    const wayBack = { email: "way-back@example.com", role: "admin" };
    const invitation = await person.client.invitation.create.mutate(wayBack);
    await server.admin.member.setRole.mutate({ id: person.id, role: "reviewer" });
    expect((await person.client.system.whoami.query()).role).toBe("reviewer");
    expect((await person.browser.system.whoami.query()).role).toBe("reviewer");
    expect((await accept(invitation)).status).toBe(404);
  });

  it("shuts a removed person out, and suspends and hands over their agents", async () => {
    const person = await server.addPerson("reviewer");
    await server.addAgent("theirs", { ownerId: person.id });
    const removed = await server.admin.member.remove.mutate({ id: person.id });
    expect(removed).toEqual({ agentIds: ["theirs"] });
    expect(await pingStatus(server, bearer(person.token))).toBe(401);
    expect(await pingStatus(server, { cookie: person.cookie })).toBe(401);
    expect((await signIn(server, person.id, person.password)).status).toBe(401);
    expect(await server.admin.agent.get.query({ id: "theirs" })).toMatchObject({
      status: "suspended",
      ownerId: "admin",
    });

    await server.addPerson("viewer", person.id);
    expect(await pingStatus(server, bearer(person.token))).toBe(401);
  });

  it("gives the agents of an admin who leaves to another admin", async () => {
    const [heir] = await adminIds();
    const person = await server.addPerson("admin");
    await person.client.agent.create.mutate({ id: "kept" });
    await person.browser.member.remove.mutate({ id: person.id, agents: "keep" });
    expect(await server.admin.agent.get.query({ id: "kept" })).toMatchObject({
      status: "active",
      ownerId: heir,
    });
  });

  it("signs out other browsers when a password changes, and needs the old one", async () => {
    const { id, browser, password: currentPassword } = await server.addPerson("viewer");
    const cookie = cookieOf(await signIn(server, id, currentPassword));
    const { mutate: change } = browser.member.changePassword;
    await expect(change({ currentPassword: "guess", newPassword: password })).rejects.toMatchObject(
      refusal(400, "currentPassword"),
    );
    await change({ currentPassword, newPassword: password });
    expect(await pingStatus(server, { cookie })).toBe(401);
    expect((await browser.member.me.query()).id).toBe(id);
    expect((await signIn(server, id, currentPassword)).status).toBe(401);
    expect((await signIn(server, id, password)).status).toBe(200);
  });

  it("lets an admin's reset link set a password once", async () => {
    const { id, cookie } = await server.addPerson("viewer");
    const { url } = await server.admin.member.createResetLink.mutate({ id });
    const reset = await post("reset", { token: tokenOfLink(url), password });
    expect(await pingStatus(server, { cookie: cookieOf(reset) })).toBe(200);
    expect(await pingStatus(server, { cookie })).toBe(401);
    expect((await post("reset", { token: tokenOfLink(url), password })).status).toBe(404);
  });

  it("ends a login on the server when its browser signs out", async () => {
    const { cookie } = await server.addPerson("viewer");
    await postJson(`${server.url}/auth/sign-out`, {}, { cookie });
    expect(await pingStatus(server, { cookie })).toBe(401);
  });
});
