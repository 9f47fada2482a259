import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { gaugeManifest, verbsOf } from "../extensions/testing/gauge.ts";
import { dashboardSuite, expectAccessible, settled } from "../support/browser.ts";
import { startGitHub } from "../support/github-server.ts";
import { has } from "../support/programs.ts";
import { button, seen } from "./testing/steps.ts";

const markup = "<img src=x onerror=alert(1)><b>潮位</b> مستوى المد";
const longId = `a-very-long-name-${"x".repeat(40)}`;

describe.skipIf(!has.chromium)("the catalog and the frame", () => {
  const dashboard = dashboardSuite();

  beforeAll(async () => {
    const { admin } = dashboard.server;
    await verbsOf(admin).install("tides");
    const manifest = gaugeManifest(longId).replace(/Tide level|Tells a skipper/g, markup);
    await admin.extension.declare.mutate({ bundle: { manifest }, execute: true });
    await admin.goal.create.mutate({ id: "harbour", title: `Café ${markup}` });
    await admin.agent.create.mutate({ id: longId, defaultGoalId: "harbour" });
    const policy = { grants: [{ agents: ["*"], types: ["tides.*", markup] }], reviews: [{}] };
    const proposal = { type: "policy.set", payload: { policy }, idempotencyKey: "policy" };
    await admin.proposal.submit.mutate({ goalId: "harbour", ...proposal });
  });

  const listed = (page) => page.getByRole("table").getByRole("link").allInnerTexts();

  it("searches as one types, and keeps search and filters in the URL", async () => {
    const page = await dashboard.open("/capabilities");
    await page.getByRole("searchbox").pressSequentially("harbour");
    await expect.poll(() => listed(page)).toEqual([markup, "Tide level"]);
    await page.getByLabel("Readiness").selectOption("Ready");
    await page.waitForURL("**/capabilities?query=harbour&ready=true");
    await page.reload();
    await expect.poll(() => listed(page)).toEqual(["Tide level"]);
  });

  it("says who may call an operation, and lets an admin try it", async () => {
    const page = await dashboard.open("/capabilities/tides");
    await seen(page, `In harbour, may be called by ${longId} (after review)`);
    await button(page, "Try measure").click();
    await page.getByLabel("Input", { exact: true }).fill("{ depth: 1 }");
    await button(page, "Call it").click();
    await seen(page, "This is not JSON");
    await page.getByLabel("Input", { exact: true }).fill('{ "depth": 1 }');
    await button(page, "Call it").click();
    await seen(page.getByRole("dialog"), '"mark": "v1"');
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await seen(page.getByRole("list", { name: "Recent calls" }), "Succeeded");
  });

  it("makes the git provider ready, and opens a pull request from the schema's fields", async () => {
    const github = await startGitHub();
    onTestFinished(github.stop);
    const page = await dashboard.open("/capabilities/issue_fix");
    await button(page, "Set up GitHub").click();
    await page.getByLabel("Token").fill(github.settings.token);
    await page.getByLabel("Allowed repositories").fill(`${github.repo},\n acme/other\n`);
    await page.getByLabel("API address").fill(github.settings.apiUrl);
    await button(page, "Save").click();

    await button(page, "Try create_pull_request").click();
    await page.getByLabel("repo", { exact: true }).fill(github.repo);
    await page.getByLabel("branch", { exact: true }).fill("fix-tides");
    await page.getByLabel("title", { exact: true }).fill("Fix the tides");
    await button(page, "Call it").click();
    await seen(page.getByRole("dialog"), "Succeeded");
    expect(github.pulls).toMatchObject([{ title: "Fix the tides" }]);
  });

  it.each([
    ["cafe", "/goals/harbour"],
    ["very-long admin", `/team/agents/${longId}`],
    ["tides 1.0", "/extensions/tides"],
    ["pushed branch", "/capabilities/issue_fix"],
    ["tokens", "/team?tab=tokens"],
  ])("finds %j in the palette, from the keyboard", async (typed, path) => {
    const page = await dashboard.open("/extensions", { role: "viewer" });
    await settled(page);
    await page.keyboard.press("Control+k");
    await page.getByRole("combobox").pressSequentially(typed);
    await expect.poll(() => page.getByRole("option").count()).toBe(1);
    await page.keyboard.press("Enter");
    await page.waitForURL(dashboard.server.url + path);
  });

  it("skips to the content, and gives the focus back after a dialog", async () => {
    const page = await dashboard.open("/extensions");
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await settled(page);
    for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("dialog", { name: "Add an extension" }).waitFor();
    await page.keyboard.press("Escape");
    await expect.poll(focused).toBe("Add extension");
  });

  /** In light on a desk, then in dark on a phone. */
  async function expectFitForAll(page) {
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 390, height: 844 });
    await expectAccessible(page);
    expect(await page.locator("img, b").count()).toBe(0);
  }

  it.each([
    "/capabilities",
    `/capabilities/${longId}`,
    "/extensions",
    `/extensions/${longId}?tab=manifest`,
    ...["overview", "runs", "revisions"].map((tab) => `/extensions/tides?tab=${tab}`),
    ...["agents", "members", "activity"].map((tab) => `/team?tab=${tab}`),
    ...["overview", "connect"].map((tab) => `/team/agents/${longId}?tab=${tab}`),
  ])("keeps %s accessible, and markup in it as text", async (path) => {
    await expectFitForAll(await dashboard.open(path));
  });

  it("keeps the palette accessible, and markup in it as text", async () => {
    const page = await dashboard.open("/extensions");
    await button(page, /^Search/).click();
    await page.getByRole("option", { name: markup }).first().waitFor();
    await expectFitForAll(page);
  });
});
