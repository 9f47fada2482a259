// Installs the package outside the checkout, as a user would, and uses it there.
// With --git it is installed from this repository's last commit, which builds it from nothing.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";

const project = mkdtempSync(join(tmpdir(), "turngate-consumer-"));
process.once("exit", () => rmSync(project, { recursive: true, force: true }));
const loudly = execa({ stdio: "inherit" });

async function source() {
  if (process.argv.includes("--git")) return `git+${pathToFileURL(process.cwd())}`;
  await loudly`npm pack --loglevel=warn --pack-destination ${project}`;
  return join(project, readdirSync(project)[0]);
}

async function checkPages(url) {
  const page = await fetch(`${url}/sign-in`);
  assert.equal(page.status, 200);
  const assets = new Set((await page.text()).match(/\/_next\/static\/[^"\\]+/g));
  assert.ok(assets.size > 0, "The page names no script or style.");
  for (const path of assets) assert.equal((await fetch(url + path)).status, 200, path);
}

async function checkSignIn(url, output) {
  const [, email, password] = /Email +(\S+)\s+Password +(\S+)/.exec(output);
  const answer = await fetch(`${url}/auth/sign-in`, {
    method: "POST",
    headers: { origin: url, "content-type": "application/json" },
    body: JSON.stringify({ email, password }),
  });
  assert.equal(answer.status, 200);
  const cookie = answer.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const timeline = await fetch(`${url}/timeline`, { headers: { cookie }, redirect: "manual" });
  assert.equal(timeline.status, 200);
}

const spec = await source();
writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
await loudly({ cwd: project })`npm install --no-audit --no-fund --prefer-offline ${spec}`;

cpSync(new URL("consumer", import.meta.url), project, { recursive: true });
await loudly({ preferLocal: true })`tsc -p ${project}`;

const turngate = join(project, "node_modules/.bin/turngate");
const demo = execa(turngate, ["demo"], {
  cwd: project,
  env: { PORT: "0" },
  stderr: "inherit",
  timeout: 180_000,
});
const output = await new Promise((resolve, reject) => {
  let printed = "";
  demo.stdout.on("data", (chunk) => {
    printed += chunk;
    if (printed.includes("Ctrl-C")) resolve(printed);
  });
  demo.then(() => reject(new Error(`The demo ended early:\n${printed}`)), reject);
});
const [, url, token] = /TURNGATE_URL=(\S+) TURNGATE_TOKEN=(\S+)/.exec(output);
await checkPages(url);
await checkSignIn(url, output);
await loudly({ cwd: project })`node main.js ${url} ${token}`;
demo.kill();
await demo;
console.log("The package serves the dashboard, plays the tour and exports its libraries.");
