import { beforeAll, describe, expect, it } from "vitest";
import { dashboardSuite, settled } from "../support/browser.ts";
import { has } from "../support/programs.ts";
import { button } from "./testing/steps.ts";

describe.skipIf(!has.chromium)("filters in the URL", () => {
  const dashboard = dashboardSuite();
  const parametersOf = (page) => page.evaluate(() => [...new URLSearchParams(location.search)]);

  beforeAll(() => dashboard.server.admin.goal.create.mutate({ id: "harbour", title: "Harbour" }));

  it.each([
    ["/capabilities", ["Origin", "origin", "builtin"], ["Readiness", "ready", "true"]],
    ["/team?tab=activity", ["Subject", "subjectKind", "goal"], ["Outcome", "outcome", "refused"]],
    ["/timeline", ["Code", "code", "quota_exceeded"], ["Goal", "goal", "harbour"]],
  ])("keeps both of two quick changes on %s", async (path, first, second) => {
    const page = await dashboard.open(path);
    await settled(page);
    // With the clock stopped, the changes are in quick succession however slow the machine is.
    await page.clock.setFixedTime(Date.now());
    async function choose([label, name, value]) {
      await page.getByRole("combobox", { name: label }).selectOption(value);
      await expect.poll(() => parametersOf(page)).toContainEqual([name, value]);
    }

    await choose(first);
    await settled(page);
    // What Next does when it finishes rendering an earlier address late.
    await page.evaluate((older) => history.replaceState(history.state, "", older), path);
    await choose(second);

    expect(await parametersOf(page)).toContainEqual(first.slice(1));
  });

  it("clears a search that was typed just before", async () => {
    const page = await dashboard.open("/capabilities?origin=builtin");
    await settled(page);
    await page.clock.setFixedTime(Date.now());
    await page.getByRole("searchbox").fill("no such thing");
    await button(page, "Clear search and filters").click();
    await page.getByLabel("Readiness").selectOption("Ready");
    await expect.poll(() => parametersOf(page)).toEqual([["ready", "true"]]);
  });
});
