import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { run, toStderr } from "./run.mjs";

const stampPath = "node_modules/.installed-from";

/** Installs with the pinned pnpm, which npx fetches, unless the lockfile is installed already. */
export async function install() {
  const stamp = createHash("sha256")
    .update(`${process.platform} ${process.arch}`)
    .update(readFileSync("pnpm-lock.yaml"))
    .update(readFileSync("pnpm-workspace.yaml"))
    .digest("hex");
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === stamp) return;

  console.error("Installing dependencies…");
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The build needs the development dependencies, whatever NODE_ENV says.
  const flags = "--frozen-lockfile --prod=false --reporter=append-only";
  // Through a shell, because on Windows npx is a batch file.
  await run(`npx --yes ${packageManager} install ${flags}`, [], { ...toStderr, shell: true });
  writeFileSync(stampPath, stamp);
}
