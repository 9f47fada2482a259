import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { dashboardSuite, expectAccessible, password } from "../support/browser.ts";
import { diffReviewFolder } from "../support/example-extensions.ts";
import { has } from "../support/programs.ts";
import { postJson } from "../support/sign-in.ts";
import { button, confirmPlan, seen, takeSecret } from "./testing/steps.ts";
import { formOf, rowsOf } from "./testing/workplace.ts";

const loopxManifest = new URL(
  "../../packages/core/src/manifest/testing/loopx/valid-provides-without-runtime.toml",
  import.meta.url,
);
const go = (page, name) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();

describe.skipIf(!has.chromium)("a first run, with nothing configured", () => {
  const dashboard = dashboardSuite({
    DATABASE_URL: "",
    TURNGATE_ADMIN_TOKEN: undefined,
    TURNGATE_SECRET: undefined,
  });

  async function createAdmin() {
    const link = () => /http\S+\/setup\?\S+/.exec(dashboard.server.output())?.[0];
    await expect.poll(link).toBeDefined();
    const page = await dashboard.openSignedOut(link());
    await page.getByLabel("Email").fill("admin@example.com");
    await page.getByLabel("Name").fill("Admin");
    await page.getByLabel("Password").fill(password);
    await button(page, "Create admin").click();
    await seen(page, "Get started");
    return page;
  }

  async function declareManifest(page) {
    await go(page, "Extensions");
    await button(page, "Add extension").click();
    await page.getByLabel("Or paste a manifest").fill(readFileSync(loopxManifest, "utf8"));
    await button(page, "Show the plan").click();
    await confirmPlan(page, "Declare");
    await page.waitForURL("**/extensions/tide-gauge");
  }

  async function installRunAndDisableExample(page) {
    await go(page, "Extensions");
    await button(page, "Add extension").click();
    await page.getByLabel("Upload a folder").setInputFiles(diffReviewFolder);
    await confirmPlan(page, "Install");
    await page.getByRole("tab", { name: "Runs" }).click();
    const request = readFileSync(join(diffReviewFolder, "examples/request.json"), "utf8");
    await page.getByLabel("Request").fill(request);
    await button(page, "Run").click();
    await seen(page.getByRole("status"), '"findings"');
    await button(page, "Disable").click();
    await confirmPlan(page, "Disable");
  }

  async function followFirstSteps(page) {
    await go(page, "Overview");
    await button(page, "New goal").click();
    await page.getByLabel("Title").fill("Shop");
    await page.getByLabel("Locked").check();
    await button(page, "Create goal").click();

    await page.getByRole("link", { name: "Add a grant" }).click();
    await button(page, "Add grant").click();
    await page.getByLabel("Agents").fill("fixer-*");
    await page.getByLabel("Types").fill("todo.*");
    await button(page, "Add quota").click();
    await page.getByLabel("Name").fill("todos");
    await page.getByLabel("Limit").fill("1");
    await page.getByLabel("Window").selectOption("total");
    await button(page, "Review changes").click();
    await button(page, "Save policy").click();
    await formOf(page).waitFor({ state: "detached" });

    await go(page, "Overview");
    await button(page, "New agent").click();
    await page.getByLabel("Agent id").fill("fixer-1");
    await button(page, "Create agent").click();
    const token = await takeSecret(page);
    await expectAccessible(page);
    const command = await page
      .getByRole("list", { name: "First steps" })
      .locator("pre")
      .innerText();
    const [, url, body] = /^curl (\S+).* -d '(.*)'$/s.exec(command);
    return async (fields) => {
      const headers = { authorization: `Bearer ${token}` };
      const response = await postJson(url, { ...JSON.parse(body), ...fields }, headers);
      return (await response.json()).result.data;
    };
  }

  async function findEverything(page) {
    await page.goto("/timeline");
    await seen(rowsOf(page), 'Quota "todos" is spent: agents have used 1 of 1');
    await go(page, "Capabilities");
    await seen(page.getByRole("row", { name: "Tide forecast" }), "Not installed");
    await seen(page.getByRole("row", { name: "Diff review" }), "Disabled");
    await page.goto("/goals/shop");
    await seen(page.getByRole("region", { name: "Open todos" }), "My first todo");
  }

  it("leads from the one-time link to a live rejection, all of which survives a kill", async () => {
    const page = await createAdmin();
    await declareManifest(page);
    await installRunAndDisableExample(page);
    const callAsShown = await followFirstSteps(page);
    expect((await callAsShown()).outcome).toBe("accepted");
    await page.getByText("Get started").waitFor({ state: "detached" });

    await go(page, "Timeline");
    await page.getByRole("heading", { name: "Timeline" }).hover();
    await expectAccessible(page);
    expect((await callAsShown({ idempotencyKey: "second" })).code).toBe("quota_exceeded");
    await seen(rowsOf(page), 'Quota "todos" is spent');
    await findEverything(page);

    await page.goto("about:blank");
    await dashboard.restart();
    expect(dashboard.server.output()).not.toContain("/setup");
    await findEverything(page);
    expect(await callAsShown()).toMatchObject({ outcome: "accepted", replayed: true });
    expect((await callAsShown({ idempotencyKey: "third" })).code).toBe("quota_exceeded");
  }, 300_000);
});

describe.skipIf(!has.chromium)("the tour's button", () => {
  const dashboard = dashboardSuite();

  it("is an admin's, and ends on the rejections that the tour drew", async () => {
    const phone = { viewport: { width: 390, height: 900 }, colorScheme: "dark" };
    const viewer = await dashboard.open("/", { role: "viewer", ...phone });
    await button(viewer, "Play the tour").focus();
    await seen(viewer.getByRole("tooltip"), "Only an admin can do this.");
    await viewer.keyboard.press("Escape");
    await expectAccessible(viewer);

    const page = await dashboard.open("/");
    await button(page, "Play the tour").click();
    await page.waitForURL(/timeline\?goal=/);
    await seen(rowsOf(page), 'Quota "new-todos" is spent');
  });
});
