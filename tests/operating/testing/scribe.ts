// Given a folder, it adds a line there as each run starts, and then waits to be released.
const program = `
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
if (process.argv.includes("--doctor")) process.exit(0);
const { folder, name } = JSON.parse(readFileSync(0, "utf8")).input;
if (folder) appendFileSync(folder + "/" + name + ".runs", "run\\n");
while (folder && !existsSync(folder + "/" + name + ".release")) await sleep(50);
console.log(JSON.stringify({ ok: true, readBack: { keyLength: process.env.SCRIBE_KEY.length } }));
`;

const manifest = (folder, timeoutSeconds) => `
[provider]
id = "scribe"
version = "1.0.0"

[runtime]
command = ["node", "cli.mjs"]
timeout_seconds = ${timeoutSeconds}

[permissions]
write = ${JSON.stringify(folder ? [folder] : [])}
secrets = ["SCRIBE_KEY"]

[[capabilities]]
id = "notes"
title = "Notes"
status = "beta"
user_value = "Keeps notes."
next_real_step = "Keep more."
real_world_anchor = "A notebook"
entry_command = "turngate capability show notes"

[[capabilities.operations]]
id = "append"
effect = "write"

[[capabilities.operations]]
id = "put"
effect = "write"
idempotent = true
`;

export const scribeKey = "a-key-of-21-letters-x";

export async function installScribe(admin, { folder, timeoutSeconds = 30, padding } = {}) {
  const contents = {
    "extension.toml": manifest(folder, timeoutSeconds),
    "cli.mjs": program,
    ...(padding && { "padding.bin": padding }),
  };
  const files = Object.entries(contents).map(([path, content]) => ({
    path,
    base64: Buffer.from(content).toString("base64"),
  }));
  await admin.extension.setSecret.mutate({ id: "scribe", name: "SCRIBE_KEY", value: scribeKey });
  await admin.extension.install.mutate({
    bundle: { files },
    execute: true,
    acceptPermissions: true,
  });
}

export function callScribe(client, goalId, operation, input) {
  const call = { capabilityId: "notes", operation, input, idempotencyKey: input.name };
  return client.capability.invoke.mutate({ goalId, ...call });
}
