import { describe, expect, it } from "vitest";
import { gauge, gaugeManifest, verbsOf } from "../extensions/testing/gauge.ts";
import { dashboardSuite, expectAccessible } from "../support/browser.ts";
import { has } from "../support/programs.ts";
import { button, chooseFromMenu, confirmPlan, folderOf, seen } from "./testing/steps.ts";

describe.skipIf(!has.chromium)("extensions in the browser", () => {
  const dashboard = dashboardSuite();
  const verbs = () => verbsOf(dashboard.server.admin);

  async function uploadUpgrade(page, bundle) {
    await button(page, "Upgrade").click();
    await page.getByLabel("Upload a folder").setInputFiles(folderOf(bundle));
  }

  it("upgrades once the new permission is accepted, and rolls back to the old code", async () => {
    await verbs().install("tides");
    const page = await dashboard.open("/extensions/tides");
    const onlooker = await dashboard.open("/extensions/tides", { role: "viewer" });
    await seen(onlooker, "1.0.0");

    const v2 = { version: "2.0.0", mark: "v2", permissions: "network = true" };
    await uploadUpgrade(page, gauge("tides", v2));
    const plan = page.getByRole("dialog", { name: "Review the plan" });
    await seen(plan.getByRole("list", { name: "Changes" }), "Reach any network address");
    await expectAccessible(page);
    await button(plan, "Upgrade").press("Enter");
    await seen(page, "Accept the new permissions first.");
    expect(await verbs().markOf("tides")).toBe("v1");

    await confirmPlan(page, "Upgrade");
    expect(await verbs().markOf("tides")).toBe("v2");
    await seen(onlooker.getByRole("list", { name: "Permissions" }), "Reach any network address");

    await page.getByRole("tab", { name: "Revisions" }).click();
    await page.getByRole("button", { name: /^Roll back to 1\.0\.0/ }).click();
    await confirmPlan(page, "Roll back");
    expect(await verbs().markOf("tides")).toBe("v1");
    await seen(page.getByRole("list", { name: "History" }), /Rolled back to 1\.0\.0.*by admin@/);
  });

  it("shows the doctor's words when a candidate fails, and keeps the old code", async () => {
    await verbs().install("ailing");
    const page = await dashboard.open("/extensions/ailing");
    page.allowError(/409/);
    await uploadUpgrade(page, gauge("ailing", { version: "2.0.0", mark: "v2", healthy: false }));
    await button(page.getByRole("dialog"), "Upgrade").click();
    await seen(page.getByRole("alert"), "The gauge is unplugged.");
    expect(await verbs().markOf("ailing")).toBe("v1");
  });

  it("replaces a plan that went stale, and executes only the new one", async () => {
    await verbs().install("raced");
    const page = await dashboard.open("/extensions/raced");
    page.allowError(/409/);
    await button(page, "Disable").click();
    const plan = page.getByRole("dialog");
    await seen(plan, "Disable raced 1.0.0");
    await verbs().upgrade("raced", { version: "1.1.0" });

    await button(plan, "Disable").click();
    await seen(plan, "Something changed while you were reading");
    await seen(plan, "Disable raced 1.1.0");
    expect((await verbs().show("raced")).enabled).toBe(true);
    await confirmPlan(page, "Disable");
    expect((await verbs().show("raced")).enabled).toBe(false);
  });

  it("takes a secret of several lines with the plan, and never uploads a .env file", async () => {
    const page = await dashboard.open("/extensions");
    const options = { permissions: 'secrets = ["GAUGE_KEY"]', files: { ".env": "KEY=local" } };
    await button(page, "Add extension").click();
    const upload = page.waitForRequest(/extension\.validate/);
    await page.getByLabel("Upload a folder").setInputFiles(folderOf(gauge("keyed", options)));
    const { files } = (await upload).postDataJSON().bundle;
    expect(files.map(({ path }) => path).sort()).toEqual(["cli.mjs", "extension.toml"]);

    const key = "first line\nsecond line";
    await page.getByLabel("Secret GAUGE_KEY").fill(key);
    await confirmPlan(page, "Install");
    await seen(page.getByRole("list", { name: "Secrets" }), "by admin@example.com");
    expect((await verbs().run("keyed")).result.readBack.keyLength).toBe(key.length);
  });

  it("gives access beyond the manifest, takes it back, and uninstalls", async () => {
    await verbs().install("modest");
    const page = await dashboard.open("/extensions/modest");
    // The page may ask for the extension once more before it has left.
    page.allowError(/404.*extension\.get/);
    await chooseFromMenu(page, "More actions", "Change its access");
    await page.getByLabel("Also allow").fill("network");
    await page.keyboard.press("Enter");
    await button(page.getByRole("dialog"), "Save").click();
    await expect.poll(async () => (await verbs().show("modest")).allowed).toEqual(["network"]);

    await chooseFromMenu(page, "More actions", "Change its access");
    await button(page, "Stop allowing network").click();
    await button(page.getByRole("dialog"), "Save").click();
    await expect.poll(async () => (await verbs().show("modest")).allowed).toEqual([]);

    await chooseFromMenu(page, "More actions", "Uninstall");
    await confirmPlan(page, "Uninstall");
    await page.waitForURL("**/extensions");
    await expect(verbs().show("modest")).rejects.toThrow("no extension");
  });

  it("names every fault of a manifest, and keeps what was pasted", async () => {
    const page = await dashboard.open("/extensions");
    await button(page, "Add extension").click();
    const faulty = gaugeManifest("Not An Id", { effect: "sometimes" });
    await page.getByLabel("Or paste a manifest").fill(faulty);
    await button(page, "Show the plan").click();
    await seen(page.getByRole("alert"), "provider.id");
    await seen(page.getByRole("alert"), "capabilities.0.operations.0.effect");
    expect(await page.getByLabel("Or paste a manifest").inputValue()).toBe(faulty);
  });

  it("reads a manifest file as Windows saves it, or names its encoding", async () => {
    const page = await dashboard.open("/extensions");
    const text = `\uFEFF${gaugeManifest("saved").replaceAll("\n", "\r\n")}`;
    const choose = (buffer) =>
      page
        .getByLabel("Choose a manifest file")
        .setInputFiles({ name: "my manifest.toml", mimeType: "text/plain", buffer });
    await button(page, "Add extension").click();
    await choose(Buffer.from(text, "utf16le"));
    await seen(page.getByRole("alert"), "save it as UTF-8");
    await choose(Buffer.from(text));
    await confirmPlan(page, "Declare");
    expect(await verbs().show("saved")).toMatchObject({ declared: true, installed: false });
  });

  it("tells a viewer why a control is not theirs", async () => {
    const page = await dashboard.open("/extensions", { role: "viewer" });
    await button(page, "Add extension").focus();
    await seen(page.getByRole("tooltip"), "Only an admin can do this. You are a viewer.");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("dialog").count()).toBe(0);
  });
});
