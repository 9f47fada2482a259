import { afterAll, describe, expect, it } from "vitest";
import { startTestServer } from "../support/test-server.ts";
import { gauge, gaugeManifest, refusalOf, verbsOf } from "./testing/gauge.ts";

const declare = (manifest) =>
  server.admin.extension.declare.mutate({ bundle: { manifest }, execute: true });
const idsIn = async (filters, client = server.admin) =>
  (await client.capability.list.query(filters)).items.map(({ id }) => id);

const server = await startTestServer();
const verbs = verbsOf(server.admin);
const agent = await server.addAgent("skipper");
await verbs.install("level", { more: 'input_schema = { type = "object" }' });
await declare(gaugeManifest("planned").replace("beta", "experimental"));
await declare(gaugeManifest("hidden").replace("status", 'visibility = "internal"\nstatus'));
afterAll(() => server.stop());

describe("the catalog", () => {
  it.each([
    [undefined, ["issue_fix", "level", "planned"]],
    [{ origin: "builtin" }, ["issue_fix"]],
    [{ status: "experimental" }, ["planned"]],
    [{ ready: true }, ["level"]],
    [{ query: "pull request" }, ["issue_fix"]],
    [{ query: "skipper", includeInternal: true }, ["hidden", "level", "planned"]],
  ])("lists for %j", async (filters, ids) => {
    expect(await idsIn(filters)).toEqual(ids);
  });

  it("pages without gaps or repeats", async () => {
    const first = await server.admin.capability.list.query({ limit: 2 });
    const rest = await server.admin.capability.list.query({ limit: 2, cursor: first.nextCursor });
    expect([...first.items, ...rest.items].map(({ id }) => id)).toEqual(await idsIn());
    expect(rest.nextCursor).toBeNull();
  });

  it("hides internal capabilities and callers from agents", async () => {
    expect(await idsIn({ includeInternal: true }, agent.client)).not.toContain("hidden");
    const { get } = agent.client.capability;
    expect(await refusalOf(get.query({ id: "hidden" }))).toMatchObject({ status: 404 });
    expect(await get.query({ id: "level" })).toMatchObject({
      operations: [{ id: "measure", inputSchema: { type: "object" } }],
      callers: null,
    });
  });

  it("shows people who may call each operation", async () => {
    await server.addAgent("bosun");
    await server.addAgent("stranger");
    await server.addGoal("sail", {
      grants: [{ agents: ["skipper", "bosun"], types: ["level.*"] }],
      reviews: [{ agents: ["bosun"] }],
    });
    const agents = [
      { id: "bosun", access: "reviewed" },
      { id: "skipper", access: "granted" },
    ];
    expect((await server.admin.capability.get.query({ id: "level" })).callers).toEqual([
      { goalId: "sail", operation: "measure", agents },
    ]);
  });

  it("keeps a binding waiting until its capability appears, and listed while disabled", async () => {
    await verbs.install("backup", {
      more: '[[implements]]\ncapability_id = "log"\nprotocol = "log_v1"',
    });
    expect((await verbs.show("backup")).bindings.at(-1).waiting).toBe(true);
    await declare(gaugeManifest("log"));
    const log = () => server.admin.capability.get.query({ id: "log" });
    expect(await log()).toMatchObject({ ready: true, provider: { installed: false } });

    await verbs.change("disable", "backup");
    expect(await log()).toMatchObject({
      ready: false,
      implementations: [{ provider: { id: "backup", installed: true, enabled: false } }, {}],
    });
  });
});

describe("a viewer", () => {
  it("sees runs without what they printed, and is logged when trying a change", async () => {
    const viewer = await server.addPerson("viewer");
    await verbs.run("level", { crash: true });
    expect(JSON.stringify(await verbs.show("level"))).toContain("Refused with");
    const seen = await viewer.client.extension.get.query({ id: "level" });
    expect(seen.runs[0]).toMatchObject({ kind: "run", ok: false });
    expect(JSON.stringify(seen)).not.toContain("Refused with");

    const attempt = viewer.client.extension.install.mutate({
      bundle: gauge("mine"),
      execute: true,
    });
    expect(await refusalOf(attempt)).toMatchObject({ status: 403 });
    const { items } = await server.admin.activity.list.query({ actorId: viewer.id });
    expect(items[0]).toMatchObject({ action: "extension.install", outcome: "refused" });
  });
});
