import { type Identity, jsonFile, permissionsTable, quoted, type Starter } from "./starter.ts";

const nodeCommand = `import { text } from "node:stream/consumers";
import { doctor } from "./doctor.mjs";
import { operations } from "./operations.mjs";

async function answer({ operation, input }) {
  if (!Object.hasOwn(operations, operation)) {
    return { ok: false, error: "There is no operation " + JSON.stringify(operation) + "." };
  }
  // "ok: false" promises that nothing happened. If you cannot be sure of that, throw instead.
  return { ok: true, readBack: await operations[operation](input) };
}

if (process.argv.includes("--doctor")) {
  await doctor();
} else {
  console.log(JSON.stringify(await answer(JSON.parse(await text(process.stdin)))));
}
`;

const nodeOperations = `/** One function for each operation in extension.toml. It returns facts: the read-back. */
export const operations = {
  count_words({ text }) {
    return { words: text.split(/\\s+/).filter(Boolean).length };
  },
};
`;

const nodeDoctor = `import { operations } from "./operations.mjs";

/** Throw if a call could not work now. Turngate keeps what this prints. */
export async function doctor() {
  const { words } = await operations.count_words({ text: "one two" });
  if (words !== 2) throw new Error("count_words miscounts.");
  console.log("count_words works.");
}
`;

const pythonCommand = `import json
import sys

from doctor import doctor
from operations import OPERATIONS


def answer(request):
    name = request.get("operation")
    if name not in OPERATIONS:
        return {"ok": False, "error": f"There is no operation {json.dumps(name)}."}
    # "ok: false" promises that nothing happened. If you cannot be sure of that, raise instead.
    return {"ok": True, "readBack": OPERATIONS[name](request["input"])}


if __name__ == "__main__":
    if "--doctor" in sys.argv:
        doctor()
    else:
        print(json.dumps(answer(json.load(sys.stdin))))
`;

const pythonOperations = `"""One function for each operation in extension.toml. It returns facts: the read-back."""


def count_words(given):
    return {"words": len(given["text"].split())}


OPERATIONS = {"count_words": count_words}
`;

const pythonDoctor = `from operations import count_words


def doctor():
    """Raise if a call could not work now. Turngate keeps what this prints."""
    if count_words({"text": "one two"})["words"] != 2:
        raise SystemExit("count_words miscounts.")
    print("count_words works.")
`;

const operations = `[[capabilities.operations]]
id = "count_words"
effect = "read"
description = "Count the words of a text."
input_schema = "examples/input.schema.json"`;

function objectSchema(name: string, type: string): string {
  const properties = { [name]: { type } };
  return jsonFile({ type: "object", properties, required: [name], additionalProperties: false });
}

function examples(capabilityId: string): Record<string, string> {
  const input = { text: "Turngate lets agents through one at a time" };
  const request = { capabilityId, operation: "count_words", input, idempotencyKey: "example" };
  return {
    "examples/request.json": jsonFile(request),
    "examples/response.json": jsonFile({ ok: true, readBack: { words: 8 } }),
    "examples/input.schema.json": objectSchema("text", "string"),
    "examples/read-back.schema.json": objectSchema("words", "integer"),
  };
}

function sources(language: "node" | "python", { id, version }: Identity): Record<string, string> {
  if (language === "node") {
    return {
      "package.json": jsonFile({ name: id, version, private: true, type: "module" }),
      "src/cli.mjs": nodeCommand,
      "src/operations.mjs": nodeOperations,
      "src/doctor.mjs": nodeDoctor,
    };
  }
  return {
    "pyproject.toml": `[project]\nname = ${quoted(id)}\nversion = ${quoted(version)}\nrequires-python = ">=3.9"\ndependencies = []\n`,
    "src/cli.py": pythonCommand,
    "src/operations.py": pythonOperations,
    "src/doctor.py": pythonDoctor,
  };
}

export function processStarter(language: "node" | "python", identity: Identity): Starter {
  const [program, ending] = language === "node" ? ["node", "mjs"] : ["python3", "py"];
  return {
    runtime: `[runtime]
command = ["${program}", "src/cli.${ending}"]
doctor_args = ["--doctor"]
timeout_seconds = 30

${permissionsTable}`,
    operations,
    files: { ...sources(language, identity), ...examples(identity.id) },
    guide: {
      [`src/operations.${ending}`]: "The work. Start here",
      [`src/doctor.${ending}`]: "The health check, run before each activation and at intervals",
      [`src/cli.${ending}`]: "Reads one request on stdin, and prints one reply",
      "examples/": "A request, its reply, and the schemas of the input and the read-back",
    },
  };
}
