import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packFolder } from "@turngate/execution/bundle/pack-folder";
import { afterAll, describe, expect, it } from "vitest";
import { databaseKinds, scratchFolder } from "../support/databases.ts";
import { startTestServer } from "../support/test-server.ts";
import { bundleOf, gauge, gaugeManifest, refusalOf, verbsOf } from "./testing/gauge.ts";

describe.each(databaseKinds)("the lifecycle on %s", async (kind) => {
  const server = await startTestServer({ kind });
  const extension = server.admin.extension;
  const verbs = verbsOf(server.admin);
  afterAll(() => server.stop());

  const sql = (text) => server.control.db.pool.query(text);
  const forgetCache = () =>
    rmSync(join(server.environment.TURNGATE_DATA_DIR, "bundles"), { recursive: true, force: true });
  async function activityOf(subjectId) {
    const { items } = await server.admin.activity.list.query({ subjectId });
    return items.map(({ action, outcome }) => `${action} ${outcome}`).reverse();
  }

  it("stores nothing and unpacks nothing in a dry run, and then executes that very plan", async () => {
    const bundle = gauge("dry");
    const { executed, plan } = await extension.install.mutate({ bundle });
    expect(executed).toBe(false);
    expect(await refusalOf(verbs.show("dry"))).toMatchObject({ status: 404 });
    expect(await activityOf("dry")).toEqual([]);
    const cache = join(server.environment.TURNGATE_DATA_DIR, "bundles");
    expect(existsSync(cache) ? readdirSync(cache) : []).not.toContain(plan.to.revision);

    const request = { bundle, planDigest: plan.digest, execute: true, acceptPermissions: true };
    expect(await extension.install.mutate(request)).toEqual({ executed: true, plan });
    expect(await verbs.show("dry")).toMatchObject({
      ready: true,
      doctor: { ok: true, by: "admin", output: expect.stringContaining("The gauge answers.") },
    });
    expect(await extension.run.mutate({ id: "dry", input: {} })).toMatchObject({ ok: null });
    expect((await extension.history.query({ id: "dry" })).items).toMatchObject([
      { by: "admin", plan },
    ]);
  });

  it("plans the same for a manifest with a byte-order mark and CRLF", async () => {
    const clean = gaugeManifest("saved");
    const saved = `\uFEFF${clean.replaceAll("\n", "\r\n")}`;
    const plan = (bundle) => extension.declare.mutate({ bundle });
    const uploaded = bundleOf({ "a/extension.toml": saved });
    expect(await plan({ manifest: saved })).toEqual(await plan({ manifest: clean }));
    expect(await plan(uploaded)).toEqual(await plan({ manifest: clean }));
    await extension.declare.mutate({ bundle: uploaded, execute: true });
    expect(await verbs.show("saved")).toMatchObject({ manifestText: clean, installed: false });
  });

  it("serves v1 until v2's new permission is accepted, and keeps secrets and allowances", async () => {
    const permissions = 'secrets = ["GAUGE_KEY"]';
    await extension.setSecret.mutate({ id: "asks", name: "GAUGE_KEY", value: "ten-chars!" });
    await verbs.install("asks", { permissions });
    const allowed = [`read:${scratchFolder()}`];
    await verbs.change("enable", "asks", { allow: allowed });

    const bundle = gauge("asks", { mark: "v2", permissions: `${permissions}\nnetwork = true` });
    const { plan } = await extension.upgrade.mutate({ bundle });
    expect(plan.permissions.filter(({ isNew }) => isNew)).toMatchObject([{ id: "network" }]);
    const refusal = await refusalOf(extension.upgrade.mutate({ bundle, execute: true }));
    expect(refusal).toMatchObject({ status: 400, field: "acceptPermissions" });
    expect(await verbs.markOf("asks")).toBe("v1");

    await extension.upgrade.mutate({ bundle, execute: true, acceptPermissions: true });
    expect((await verbs.run("asks")).result.readBack).toEqual({ mark: "v2", keyLength: 10 });
    expect((await verbs.show("asks")).allowed).toEqual(allowed);
    expect(await activityOf("asks")).toContain("extension.upgrade refused");
  });

  it("makes a new revision of changed code, and rolls back after the folder is gone", async () => {
    const folder = scratchFolder();
    async function send(action, mark) {
      for (const { path, base64 } of gauge("folder", { mark }).files) {
        writeFileSync(join(folder, path), base64, "base64");
      }
      const archive = (await packFolder(folder)).archive.toString("base64");
      return (await verbs.change(action, "folder", { bundle: { archive } })).plan;
    }
    await send("install", "v1");
    const { changes } = await send("upgrade", "v2");
    expect(changes).toMatchObject([{ subject: "code", change: "changed" }]);
    expect(await verbs.markOf("folder")).toBe("v2");

    rmSync(folder, { recursive: true });
    forgetCache();
    await verbs.change("rollback", "folder");
    expect(await verbs.markOf("folder")).toBe("v1");
  });

  it("keeps v1 serving when an upgrade fails at any step, and takes a retry", async () => {
    await verbs.install("fragile");
    const before = await verbs.show("fragile");
    const unreadable = verbs.upgrade("fragile", { effect: "erase" });
    expect(await refusalOf(unreadable)).toMatchObject({
      field: "capabilities.0.operations.0.effect",
    });
    expect(await refusalOf(verbs.upgrade("fragile", { healthy: false }))).toMatchObject({
      field: "doctor",
      message: expect.stringContaining("The gauge is unplugged."),
    });
    await sql("ALTER TABLE bundle_part ADD CONSTRAINT refuses CHECK (false) NOT VALID");
    expect(await refusalOf(verbs.upgrade("fragile", { mark: "v2" }))).toMatchObject({
      status: 500,
    });
    await sql("ALTER TABLE bundle_part DROP CONSTRAINT refuses");

    expect(await verbs.show("fragile")).toEqual(before);
    expect(await verbs.markOf("fragile")).toBe("v1");
    await verbs.upgrade("fragile", { mark: "v2" });
    expect(await verbs.markOf("fragile")).toBe("v2");
    const failures = (await activityOf("fragile")).filter((entry) => entry.endsWith("failed"));
    expect(failures).toEqual(["extension.upgrade failed", "extension.upgrade failed"]);
  });

  it("tells the second of two admins that the plan is stale, even at the same instant", async () => {
    await verbs.install("contested");
    const requests = await Promise.all(
      ["v2", "v3"].map(async (mark) => {
        const bundle = gauge("contested", { mark });
        const { plan } = await extension.upgrade.mutate({ bundle });
        return { bundle, planDigest: plan.digest, execute: true };
      }),
    );
    const results = await Promise.allSettled(requests.map((it) => extension.upgrade.mutate(it)));
    const loser = results.findIndex(({ status }) => status === "rejected");
    expect(results[loser].reason.message).toContain("stale");
    expect(await verbs.markOf("contested")).toBe(["v3", "v2"][loser]);

    await verbs.change("rollback", "contested");
    expect(await refusalOf(extension.upgrade.mutate(requests[loser]))).toMatchObject({
      status: 409,
      field: "planDigest",
    });
  });

  it("gives a capability to only one of two extensions that claim it at once", async () => {
    const claims = ["north", "south"].map((id) => verbs.install(id, { capabilityId: "pier" }));
    const results = await Promise.allSettled(claims);
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await refusalOf(verbs.install("east", { capabilityId: "pier" }))).toMatchObject({
      field: "capabilities.0.id",
      message: expect.stringContaining("already provided"),
    });
  });

  it("keeps the five latest revisions, and rolls back to any of them", async () => {
    const plans = [(await verbs.install("aged", { mark: "1", version: "1" })).plan];
    for (const version of "23456") {
      plans.push((await verbs.upgrade("aged", { mark: version, version })).plan);
    }
    const rollBackTo = (index) =>
      verbs.change("rollback", "aged", { revision: plans[index].to.revision.slice(0, 12) });
    expect(await refusalOf(rollBackTo(0))).toMatchObject({ status: 404, field: "revision" });
    await rollBackTo(1);
    expect(await verbs.markOf("aged")).toBe("2");
    expect((await verbs.show("aged")).revisions).toMatchObject([
      { version: "2", active: true },
      { version: "6", rollbackTarget: true },
      { version: "5" },
      { version: "4" },
      { version: "3" },
    ]);
  });

  it("runs a bundle that is stored in several parts", async () => {
    await verbs.install("heavy", { files: { "chart.bin": randomBytes(5 * 1024 * 1024) } });
    forgetCache();
    expect(await verbs.markOf("heavy")).toBe("v1");
  });

  it("installs a declared extension by its id, and runs it only while it is enabled", async () => {
    await extension.declare.mutate({ bundle: gauge("staged", { mark: "draft" }), execute: true });
    await extension.declare.mutate({ bundle: gauge("staged"), execute: true });
    expect((await refusalOf(verbs.run("staged"))).message).toContain("install staged --execute");
    await verbs.change("install", "staged");
    expect((await verbs.show("staged")).revisions).toHaveLength(1);
    await verbs.change("disable", "staged");
    expect((await refusalOf(verbs.run("staged"))).message).toContain("enable staged --execute");
    await verbs.change("enable", "staged");
    expect(await verbs.markOf("staged")).toBe("v1");
  });

  it("removes capabilities, bundles and secrets on uninstall, and keeps the history", async () => {
    await verbs.install("leaving");
    await extension.setSecret.mutate({ id: "leaving", name: "GAUGE_KEY", value: "a value" });
    await verbs.change("uninstall", "leaving");
    const capability = server.admin.capability.get.query({ id: "leaving" });
    expect(await refusalOf(capability)).toMatchObject({ status: 404 });
    expect(await extension.secrets.query({ id: "leaving" })).toEqual([]);
    expect((await sql(`SELECT 1 FROM bundle_part WHERE "extensionId" = 'leaving'`)).rows).toEqual(
      [],
    );
    expect((await extension.history.query({ id: "leaving" })).items).toHaveLength(2);
  });

  it("refuses a direct run of an extension that can write", async () => {
    await verbs.install("writer", { effect: "write" });
    expect((await refusalOf(verbs.run("writer"))).message).toContain("writer.measure");
    expect(await activityOf("writer")).toContain("extension.run refused");
  });

  it("refuses access to the data folder, and a schema that does not compile", async () => {
    const allow = [`read:${server.environment.TURNGATE_DATA_DIR}`];
    const prying = extension.install.mutate({ bundle: gauge("prying"), allow });
    expect((await refusalOf(prying)).message).toContain("data folder");
    const files = { "in.json": '{ "type": "harbour" }' };
    const bundle = gauge("odd", { more: 'input_schema = "in.json"', files });
    expect(await extension.validate.mutate({ bundle })).toMatchObject({
      ok: false,
      problems: [{ field: "capabilities.0.operations.0.input_schema" }],
    });
  });
});
