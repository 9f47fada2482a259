import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../support/databases.ts";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const seen = (scope, text) => scope.getByText(text).first().waitFor();

export async function chooseFromMenu(page, menu, item) {
  await page.getByRole("button", { name: menu }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Writes a `{ files }` bundle out, as the folder that a person would upload. */
export function folderOf({ files }) {
  const folder = join(scratchFolder(), "my extension");
  mkdirSync(folder);
  for (const { path, base64 } of files) writeFileSync(join(folder, path), base64, "base64");
  return folder;
}

/** Confirms the plan on screen, and accepts its permissions if it has new ones. */
export async function confirmPlan(page, verb) {
  const dialog = page.getByRole("dialog", { name: "Review the plan" });
  await dialog.getByText(new RegExp(`^${verb} .*\\.$`)).waitFor();
  const acceptance = dialog.getByLabel("I accept the new permissions");
  if (await acceptance.isVisible()) await acceptance.check();
  await button(dialog, verb).click();
  await dialog.waitFor({ state: "detached" });
}

/** The token, link or secret that the open dialog shows once. Closes the dialog. */
export async function takeSecret(page) {
  const dialog = page.getByRole("dialog").filter({ hasText: "shown only this once" });
  const secret = await dialog.locator("pre").first().innerText();
  await button(dialog, "Done").click();
  return secret;
}
