// Which part of the source may import which. The first rule whose `files` match a file binds it.
// `may` lists what it may import, and `typesOnly` what it may name with `import type` besides.
// Targets are paths from the repository's root, "node:" modules, or "npm:" packages.

const core = "packages/core/";
const db = "packages/db/";
const execution = "packages/execution/";
const control = "packages/control/";
const web = "apps/web/";
const cli = "apps/cli/";
const anyLibrary = ["node:", "npm:"];

const pureLibraries = [
  "zod",
  "smol-toml",
  "luxon",
  "safe-stable-stringify",
  "@noble/hashes",
  "#sha256",
];

export const rules = [
  {
    files: `${core}src/digest/sha256-node.ts`,
    may: ["node:crypto"],
    why: "It only computes a digest.",
  },
  {
    files: core,
    may: [core, ...pureLibraries.map((name) => `npm:${name}/`)],
    why: "Core is pure.",
  },
  { files: db, may: [db, core, ...anyLibrary], why: "Stores stand on core alone." },
  {
    files: execution,
    may: [execution, core, ...anyLibrary],
    why: "Providers never see the database.",
  },
  {
    files: control,
    may: [control, core, db, execution, ...anyLibrary],
    why: "Use cases know nothing of HTTP or the CLI.",
  },
  {
    files: `${web}src/server/`,
    may: [`${web}src/server/`, `${web}src/client/`, control, core, "package.json", ...anyLibrary],
    why: "The server reaches the database and providers only through control.",
  },
  {
    files: web,
    may: [`${web}src/`, core, "npm:"],
    except: [`${web}src/server/`],
    typesOnly: [`${web}src/server/`, control],
    why: "What runs in a browser takes only types from the server.",
  },
  {
    files: `${cli}src/server/`,
    may: [cli, `${web}src/server/`, control, core, ...anyLibrary],
    why: "The server's verbs go through control.",
  },
  {
    files: `${cli}src/extension/`,
    may: [cli, `${web}src/client/`, execution, core, ...anyLibrary],
    why: "Extension verbs pack bundles here, and are clients otherwise.",
  },
  {
    files: cli,
    may: [cli, `${web}src/client/`, core, "package.json", ...anyLibrary],
    why: "Client verbs reach the server through its API.",
  },
];

/** Only packages/db may name these. */
export const databaseLibraries = ["npm:pg/", "npm:pg-boss/", "npm:@prisma/", "npm:@electric-sql/"];
