import { readdirSync, readFileSync } from "node:fs";
import { violationsIn } from "./violations.mjs";

const isChecked = (path) => /\.tsx?$/.test(path) && !/\.test\.|\/(testing|generated)\//.test(path);

const files = ["apps", "packages"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .flatMap((src) => readdirSync(src, { recursive: true }).map((path) => `${src}/${path}`))
  .map((path) => path.replaceAll("\\", "/"))
  .filter(isChecked);

const violations = files.flatMap((file) => violationsIn(file, readFileSync(file, "utf8")));
console.log(violations.join("\n") || `${files.length} files keep the import rules.`);
process.exitCode = violations.length > 0 ? 1 : 0;
