import { execa } from "execa";

/** A provider that answers with its own mark and secret, unless its request asks for trouble. */
const program = (mark, healthy) => `
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
const { SHARED, GAUGE_KEY } = process.env;
if (process.argv.includes("--doctor")) {
  const well = ${healthy} && !(SHARED && existsSync(SHARED + "/broken"));
  console.error(well ? "The gauge answers." : "The gauge is unplugged.");
  process.exit(well ? 0 : 1);
}
const request = JSON.parse(readFileSync(0, "utf8"));
const { crash, hang } = request.input ?? request;
if (crash) {
  console.log("key " + GAUGE_KEY);
  throw new Error("Refused with the key " + GAUGE_KEY);
}
if (hang) {
  const stubborn = "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)";
  spawn(process.execPath, ["-e", stubborn, hang], { stdio: "ignore" });
  setInterval(() => {}, 1000);
} else {
  const readBack = { mark: "${mark}", keyLength: GAUGE_KEY?.length ?? 0 };
  console.log(JSON.stringify({ ok: true, readBack }));
}`;

export function gaugeManifest(id, options = {}) {
  const { version = "1.0.0", permissions = "", runtime = "", effect = "read", more = "" } = options;
  return `[provider]
id = "${id}"
version = "${version}"

[runtime]
command = ["node", "cli.mjs"]
${runtime}

[permissions]
${permissions}

[[capabilities]]
id = "${options.capabilityId ?? id}"
title = "Tide level"
status = "beta"
user_value = "Tells a skipper when the harbour is deep enough."
next_real_step = "Add a second harbour."
real_world_anchor = "Harbour tide board"
entry_command = "turngate capability show ${id}"

[[capabilities.operations]]
id = "measure"
effect = "${effect}"
${more}
`;
}

export function bundleOf(files) {
  const toFile = ([path, content]) => ({ path, base64: Buffer.from(content).toString("base64") });
  return { files: Object.entries(files).map(toFile) };
}

export function gauge(id, { mark = "v1", healthy = true, files, ...options } = {}) {
  return bundleOf({
    "extension.toml": gaugeManifest(id, options),
    "cli.mjs": program(mark, healthy),
    ...files,
  });
}

/** The admin's verbs, executed and with every permission accepted. */
export function verbsOf({ extension }) {
  const now = { execute: true, acceptPermissions: true };
  const run = (id, input = {}) => extension.run.mutate({ id, input, execute: true });
  return {
    install: (id, options) => extension.install.mutate({ bundle: gauge(id, options), ...now }),
    upgrade: (id, options) => extension.upgrade.mutate({ bundle: gauge(id, options), ...now }),
    change: (action, id, more) => extension[action].mutate({ id, ...now, ...more }),
    show: (id) => extension.get.query({ id }),
    run,
    markOf: async (id) => (await run(id)).result.readBack.mark,
  };
}

/** The HTTP status, field and message with which a call is refused. */
export async function refusalOf(call) {
  const error = await call.then(
    () => Promise.reject(new Error("The call was not refused.")),
    (thrown) => thrown,
  );
  const { httpStatus, problems } = error.data;
  return { status: httpStatus, field: problems[0]?.field, message: error.message };
}

/** The command lines of running processes that contain `marker`. */
export async function processesWith(marker) {
  const { stdout } = await execa("ps", ["-Aww", "-o", "args"]);
  return stdout.split("\n").filter((line) => line.includes(marker));
}
