import { posix } from "node:path";
import { databaseLibraries, rules } from "./rules.mjs";

// Biome formats the source, so a statement starts its line and quotes are double.
const statements = /^(?:import|export)( type)?\b(?:[^;"=]*? from)? "([^"]+)"/gm;
const expressions = /(typeof )?\b(?:import|require)\(\s*"([^"]+)"/g;
const impurities = /\bDate\.now\(|\bnew Date\(\)|\bMath\.random\(|\bprocess\.env\b|\bfetch\(/g;

function targetOf(specifier, file) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(file), specifier);
  if (specifier.startsWith("node:")) return specifier;
  const [, name, path = ""] = /^@turngate\/(\w+)(.*)/.exec(specifier) ?? [];
  if (!name) return `npm:${specifier}/`;
  return `${["web", "cli"].includes(name) ? "apps" : "packages"}/${name}/src${path || "/"}`;
}

/** What `source`, the text of `file`, does against the rules: one sentence each. */
export function violationsIn(file, source) {
  const rule = rules.find(({ files }) => file.startsWith(files));
  if (!rule) return [`${file} is under no rule. Add one for its package.`];
  const found = [];
  const imports = [...source.matchAll(statements), ...source.matchAll(expressions)];
  for (const [, isType, specifier] of imports) {
    const target = targetOf(specifier, file);
    const isAmong = (prefixes = []) => prefixes.some((prefix) => target.startsWith(prefix));
    const allowed =
      (isAmong(rule.may) && !isAmong(rule.except)) || (isType && isAmong(rule.typesOnly));
    if (!allowed) found.push(`${file} imports ${specifier}. ${rule.why}`);
    else if (isAmong(databaseLibraries) && !file.startsWith("packages/db/")) {
      found.push(`${file} imports ${specifier}. SQL and Prisma stay in packages/db.`);
    }
  }
  if (file.startsWith("packages/core/")) {
    for (const [use] of source.matchAll(impurities)) found.push(`${file} uses ${use}. ${rule.why}`);
  }
  return found;
}
