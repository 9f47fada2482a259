import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { packFolder } from "@turngate/execution/bundle/pack-folder";
import { afterAll, describe, expect, it } from "vitest";
import { filesExample } from "../support/example-extensions.ts";
import { startTestServer } from "../support/test-server.ts";
import { processesWith, verbsOf } from "./testing/gauge.ts";

const server = await startTestServer();
afterAll(() => server.stop());
const { change } = verbsOf(server.admin);
const agent = await server.addAgent("clerk");
await server.addGoal("filing", { grants: [{ agents: ["clerk"], types: ["files.*"] }] });

const { folder, manifest, shared, bundle } = await filesExample();
const whole = { archive: bundle.archive.toString("base64") };
const tables = readFileSync(manifest, "utf8").split(/(?=\[\[capabilities\.operations\]\])/);
writeFileSync(manifest, tables.filter((it) => !it.includes('id = "directory_tree"')).join(""));
const withoutTree = { archive: (await packFolder(folder)).archive.toString("base64") };
await change("install", "files", { bundle: withoutTree });

const invoke = (operation) =>
  agent.client.capability.invoke.mutate({
    goalId: "filing",
    capabilityId: "files",
    operation,
    input: { path: shared },
    idempotencyKey: randomUUID(),
  });

describe("an MCP server as an extension", () => {
  it("offers a tool only once an upgrade declares it, whose plan shows the grants", async () => {
    const { result } = await server.admin.extension.discover.mutate({ id: "files", execute: true });
    expect(result.find(({ name }) => name === "directory_tree").declared).toBe(false);
    expect((await invoke("directory_tree")).status).toBe("rejected");

    const { plan } = await change("upgrade", "files", { bundle: whole });
    expect(plan.changes).toContainEqual(
      expect.objectContaining({ change: "added", id: "files.directory_tree" }),
    );
    expect(plan.goals).toEqual([
      {
        goalId: "filing",
        operations: expect.arrayContaining(["files.directory_tree"]),
        grants: [{ agents: ["clerk"], types: ["files.*"] }],
      },
    ]);
    expect((await invoke("directory_tree")).status).toBe("succeeded");
  });

  it.each([
    ["upgrade", { bundle: withoutTree }],
    ["disable", {}],
  ])("stays warm between calls, and ends on %s", async (action, request) => {
    expect((await invoke("list_directory")).status).toBe("succeeded");
    expect(await processesWith(shared)).not.toEqual([]);
    await change(action, "files", request);
    await expect.poll(() => processesWith(shared)).toEqual([]);
  });
});
