import { startingPolicies } from "@turngate/core/policy/starting-policies";
import { describe, expect, it } from "vitest";
import { dashboardSuite, expectAccessible } from "../support/browser.ts";
import { has } from "../support/programs.ts";
import { button, seen } from "./testing/steps.ts";
import { formOf, panelOf, workplace } from "./testing/workplace.ts";

const grants = [{ agents: ["*"], types: ["*"] }];
const column = (page, status) => page.getByRole("region", { name: `${status} todos` });
const openTab = (page, name) => page.getByRole("tab", { name }).click();

async function confirm(page, scope, label) {
  await button(scope, label).click();
  await button(formOf(page), label).click();
  await formOf(page).waitFor({ state: "detached" });
}

describe.skipIf(!has.chromium)("goals in the browser", () => {
  const dashboard = dashboardSuite();
  const admin = () => dashboard.server.admin;

  it("creates a goal with a starting policy, and keeps the form when its id is taken", async () => {
    await admin().goal.create.mutate({ id: "cafe-menu", title: "Another" });
    const page = await dashboard.open("/goals");
    page.allowError(/409/);
    await button(page, "New goal").click();
    await page.getByLabel("Title").fill("Café menu");
    await page.getByLabel("Observe").check();
    await button(page, "Create goal").click();
    await seen(page, 'There is already a goal with the id "cafe-menu".');
    await expectAccessible(page);

    await page.getByLabel("Goal id").fill("menu");
    await page.keyboard.press("Enter");
    await page.waitForURL("**/goals/menu");
    expect(await admin().goal.get.query({ id: "menu" })).toMatchObject({
      title: "Café menu",
      policy: startingPolicies.observe.policy,
    });
  });

  it("moves a todo across the board as an agent and a reviewer work on it", async () => {
    const { goalId, agentId, propose } = await workplace(dashboard, "board", { grants });
    const page = await dashboard.open("/goals/board", { role: "reviewer" });
    for (const title of ["Keep me", "Drop me"]) {
      await button(page, "New todo").click();
      await page.getByLabel("Title").fill(title);
      await page.keyboard.press("Enter");
      await seen(column(page, "Open"), title);
    }
    const todoId = (await admin().todo.list.query({ goalId })).items[1].id;
    await propose("todo.claim", { todoId });
    await propose("evidence.record", { todoId, summary: "The tests pass." });
    await seen(column(page, "Claimed"), agentId);

    await button(page, "Keep me").click();
    await page.waitForURL(/todo=/);
    await page.reload();
    await seen(panelOf(page), "The tests pass.");
    await confirm(page, panelOf(page), "Release claim");
    await seen(column(page, "Open"), "Keep me");
    await confirm(page, panelOf(page), "Complete todo");
    await seen(column(page, "Completed"), "Keep me");
    await button(page, "Drop me").click();
    await confirm(page, panelOf(page), "Cancel todo");
    await seen(column(page, "Cancelled"), "Drop me");
  });

  it("stops an agent with a gate or a pause, until a reviewer lifts it", async () => {
    const { agentId, propose } = await workplace(dashboard, "stops");
    const todoId = (await propose("todo.create", { title: "Work" })).effects[0].id;
    const claimCode = async () => (await propose("todo.claim", { todoId })).code;
    const page = await dashboard.open("/goals/stops?tab=gates", { role: "reviewer" });

    await button(page, "Open a gate").click();
    await page.getByLabel("Question").fill("Is the freeze over?");
    await page.getByLabel("Stops").selectOption(agentId);
    await button(page, "Open gate").click();
    await seen(page, `on the agent ${agentId}`);
    expect(await claimCode()).toBe("gate_open");
    await button(page, "Approve").click();
    await page.getByLabel("Note").fill("Since noon.");
    await page.keyboard.press("Enter");
    await seen(page, "Answered by reviewer@example.com: Since noon.");

    await button(page, "Pause goal").click();
    await button(page, "Resume goal").waitFor();
    expect(await claimCode()).toBe("goal_paused");
    await button(page, "Resume goal").click();
    await expect.poll(claimCode).toBeNull();
  });

  it("says that a meter has had no report, and shows its figures once one comes", async () => {
    const quotas = [{ name: "cost", unit: "cents", limit: 500, window: "month" }];
    const { agentId, propose } = await workplace(dashboard, "meters", { quotas });
    const page = await dashboard.open("/goals/meters?tab=usage");
    await seen(page, "No usage reported yet");
    expect(await page.locator("main").innerText()).not.toContain("$0.00");

    await propose("usage.report", { tokens: 12_345, cents: 620 });
    await seen(page, "$6.20 of $5.00");
    await seen(page, /^Resets /);
    await seen(page.getByRole("row", { name: agentId }), "12,345");
  });

  it("verifies the ledger against an earlier head, and fails one that is not in it", async () => {
    const { propose } = await workplace(dashboard, "chain");
    const page = await dashboard.open("/goals/chain?tab=ledger", { role: "viewer" });
    const head = await page.locator("pre").innerText();
    await propose("todo.create", { title: "Later" });
    for (const [typed, finding] of [
      ["", "Checked 2 decisions"],
      [head, "The earlier head is part of it."],
      [`1:${"f".repeat(64)}`, "The ledger fails at decision 1"],
      [head.replace("1:", "9:"), "its tail was cut off"],
      ["yesterday", "Give a sequence number"],
    ]) {
      await page.getByLabel("Earlier head").fill(typed);
      await button(page, "Verify the ledger").click();
      await seen(page, finding);
    }
  });

  it("keeps agents' markup as text, and links only to an evidence's address", async () => {
    const { propose } = await workplace(dashboard, "inert", { grants });
    const text = '<img src=x onerror="alert(1)"> <a href="javascript:alert(2)">x</a> [y](/z)';
    const url = 'https://example.com/?q="><script>alert(3)</script>';
    const todoId = (await propose("todo.create", { title: text, description: text })).effects[0].id;
    await propose("todo.claim", { todoId });
    await propose("evidence.record", { todoId, summary: text, url, data: { text } });
    await propose("gate.open", { todoId, question: text });

    const page = await dashboard.open(`/goals/inert?todo=${todoId}`);
    const panel = panelOf(page);
    await expect.poll(() => panel.getByText(text, { exact: true }).count()).toBe(4);
    const link = panel.getByRole("link");
    expect(await link.getAttribute("href")).toBe(url);
    expect(await link.getAttribute("rel")).toBe("noopener noreferrer");
    for (const path of [
      page.url(),
      "/goals/inert?tab=evidence",
      "/goals/inert?tab=gates",
      "/inbox",
    ]) {
      await page.goto(path);
      await seen(page, text);
      expect(await page.locator("img, a[href^=javascript], a[href='/z']").count()).toBe(0);
    }
  });

  it("tells each role why a control is not theirs", async () => {
    const { goalId } = await workplace(dashboard, "roles");
    const viewer = await dashboard.open("/goals/roles", { role: "viewer" });
    for (const label of ["Pause goal", "New todo"]) {
      await button(viewer, label).focus();
      await seen(viewer.getByRole("tooltip"), "Only a reviewer or an admin can do this.");
      await viewer.keyboard.press("Enter");
    }
    const reviewer = await dashboard.open("/goals/roles?tab=policy", { role: "reviewer" });
    await button(reviewer, "Remove grant 1").press("Enter");
    await seen(reviewer, "Only an admin can do this. You are a reviewer.");
    expect(await reviewer.getByRole("region", { name: "Draft" }).count()).toBe(0);
    expect(await formOf(viewer).count()).toBe(0);
    expect((await admin().goal.get.query({ id: goalId })).paused).toBe(false);
  });

  it.each([
    ["light", 1440],
    ["dark", 390],
  ])("has no accessibility fault on any tab, in %s at %i px", async (colorScheme, width) => {
    const id = `looks-${colorScheme}`;
    const { propose } = await workplace(dashboard, id, {
      ...startingPolicies.careful.policy,
      quotas: [{ name: "long".repeat(25), limit: 4, window: "total", perAgent: true }],
    });
    const long = `${"W".repeat(200)} 修正 إصلاح`;
    const todoId = (await propose("todo.create", { title: long })).effects[0].id;
    await propose("todo.claim", { todoId });
    await propose("evidence.record", { todoId, summary: long, url: "https://example.com/1" });
    await propose("gate.open", { todoId, question: long });
    await propose("usage.report", { tokens: 1e9, cents: 1e6 });

    const page = await dashboard.open("/goals", { colorScheme, viewport: { width, height: 900 } });
    await expectAccessible(page);
    await page.getByRole("link", { name: id }).click();
    await button(page, long).click();
    await seen(panelOf(page), "example.com/1");
    await expectAccessible(page);
    await button(page, "Close").click();
    for (const tab of ["Todos", "Gates", "Evidence", "Usage", "History", "Ledger", "Policy"]) {
      await openTab(page, tab);
      await page.getByRole("tabpanel", { name: tab }).waitFor();
      await expectAccessible(page);
    }
    await button(page, "Edit denial 1").click();
    await button(page, "Add quota").click();
    await button(page, "Review changes").click();
    await expectAccessible(page);
  });
});
