import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/databases.ts";

// Notes each start in a file named by `input.name`, then behaves as `input.steps` says.
const program = `
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

if (process.argv.includes("--doctor")) process.exit(0);
const { input, idempotencyKey } = await json(process.stdin);
const file = process.env.FOLDER + "/" + input.name;
appendFileSync(file, idempotencyKey + "\\n");
const starts = readFileSync(file, "utf8").trim().split("\\n").length;
const step = [input.steps ?? "answer"].flat().at(starts - 1) ?? "crash";
if (step === "crash") process.exit(3);
while (step === "wait" && !existsSync(file + ".go")) await sleep(20);
const readBack = { by: process.env.NAME, ...input.readBack };
if (step === "odd") readBack.text = "a\\0b\\ud83d";
if (input.bytes) readBack.data = "customer ".repeat(input.bytes / 9);
console.log(JSON.stringify(step === "refuse" ? { ok: false, error: "No room" } : { ok: true, readBack }));
`;

const capability = (id) => `
[[capabilities]]
id = "${id}"
title = "Journal"
status = "beta"
user_value = "Keeps a journal for tests."
next_real_step = "None."
real_world_anchor = "A folder"
entry_command = "turngate capability show ${id}"
implementations = [{ protocol = "journal_v1" }]

[[capabilities.operations]]
id = "append"
effect = "write"
todo_title = "/title"
gate_question = "/question"
input_schema = { type = "object", required = ["name"], properties = { name = { type = "string" } } }

[[capabilities.operations]]
id = "put"
effect = "write"
idempotent = true

[[capabilities.operations]]
id = "look"
effect = "read"
`;

/** Installs a real process provider. With `backs`, it only implements that capability. */
export async function installJournal(
  admin,
  { id = "journal", backs, timeoutSeconds = 60, folder = scratchFolder() } = {},
) {
  const bundleOf = (version) => {
    const manifest = `
[provider]
id = "${id}"
version = "${version}"
[runtime]
command = ["node", "journal.mjs"]
timeout_seconds = ${timeoutSeconds}
env = { FOLDER = "${folder}", NAME = "${id}" }
[permissions]
write = ["${folder}"]
${backs ? `[[implements]]\ncapability_id = "${backs}"\nprotocol = "journal_v1"` : capability(id)}`;
    const files = { "extension.toml": manifest, "journal.mjs": program };
    return { files: Object.entries(files).map(([path, text]) => ({ path, base64: btoa(text) })) };
  };
  const execute = { execute: true, acceptPermissions: true };
  await admin.extension.install.mutate({ bundle: bundleOf("1.0.0"), ...execute });
  return {
    /** The idempotency key that the provider got, once for each start. */
    startsOf({ name }) {
      const file = join(folder, name);
      return existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
    },
    release: ({ name }) => writeFileSync(join(folder, `${name}.go`), ""),
    upgrade: (version) => admin.extension.upgrade.mutate({ bundle: bundleOf(version), ...execute }),
  };
}

/** An input with a name of its own. `steps` has, for each start: answer, refuse, crash or wait. */
export const entry = (fields = {}) => ({ name: randomUUID(), ...fields });

export const grantAll = { grants: [{ agents: ["*"], types: ["*"] }] };

/** A new goal, with shorthands for calling the journal in it. */
export async function goalWith({ admin }, agent, policy = {}) {
  const goalId = `goal-${randomUUID()}`;
  const propose = (type, payload = {}) =>
    admin.proposal.submit.mutate({ goalId, type, payload, idempotencyKey: randomUUID() });
  await admin.goal.create.mutate({ id: goalId, title: "Calls" });
  await propose("policy.set", { policy: { ...grantAll, ...policy } });
  return {
    goalId,
    propose,
    invoke: (operation, input, fields = {}) =>
      agent.client.capability.invoke.mutate({
        ...{ goalId, capabilityId: "journal", operation, input, idempotencyKey: randomUUID() },
        ...fields,
      }),
  };
}
