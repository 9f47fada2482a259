// `check` fails when the migrations and the schema differ; `new NAME` writes the difference.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { missingSql } from "./wasm-engine.mjs";

const [verb, name] = process.argv.slice(2);
if (verb === "new" && !/^\w+$/.test(name ?? "")) {
  console.error("Name the migration with letters, digits and _, as in: db:migration add_labels");
  process.exit(2);
}

const filesEndingIn = (suffix) =>
  readdirSync("prisma", { recursive: true })
    .filter((path) => path.endsWith(suffix))
    .sort()
    .map((path) => ({ path, content: readFileSync(`prisma/${path}`, "utf8") }));

const database = await PGlite.create();
for (const { content } of filesEndingIn("migration.sql")) await database.exec(content);
const sql = await missingSql(database, filesEndingIn(".prisma"));
await database.close();

if (sql === null) {
  console.log("The migrations match the schema.");
} else if (verb === "new") {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = `prisma/migrations/${stamp}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
} else {
  console.error(`The schema has changes that no migration makes:\n\n${sql}`);
  process.exitCode = 1;
}
