import type { z } from "zod";
import type { Problem } from "../input/problem.ts";
import type { Form, Table } from "./fields.ts";
import type { Manifest } from "./manifest.ts";

const tomlNames: Record<string, string> = {
  string: "text, in quotes",
  boolean: "true or false",
  array: "a list: values in [brackets], or tables under [[double brackets]]",
  object: "a table",
  record: "a table",
};

function inTomlTerms(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "too_big") {
    return `May have ${issue.maximum} ${issue.origin === "string" ? "characters" : "items"} at most`;
  }
  if (issue.code !== "invalid_type") return undefined;
  return issue.input === undefined ? "Is required" : `Must be ${tomlNames[issue.expected]}`;
}

/** An item of a plain list has no key of its own, so its fault is the list's. */
function toProblem({ path, message }: z.core.$ZodIssue): Problem {
  const last = path.at(-1);
  return typeof last === "number"
    ? { field: path.slice(0, -1).join("."), message: `${message} (item ${last + 1})` }
    : { field: path.join(".") || null, message };
}

function dropUnknownKeys(document: Table, issues: z.core.$ZodIssue[]): Problem[] {
  return issues.flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return [];
    const table = issue.path.reduce<Table>((parent, key) => parent[String(key)] as Table, document);
    return issue.keys.map((key) => {
      delete table[key];
      return {
        field: [...issue.path, key].join("."),
        message: "Is not a known key, so is ignored",
      };
    });
  });
}

export function applyForm(
  form: Form,
  document: Table,
): { manifest: Manifest | undefined; problems: Problem[]; warnings: Problem[] } {
  const parse = (): z.ZodSafeParseResult<Manifest> =>
    form.schema.safeParse(document, { error: inTomlTerms });
  const strict = parse();
  const unknownKeys = dropUnknownKeys(document, strict.error?.issues ?? []);
  const { data: manifest, error } = unknownKeys.length > 0 ? parse() : strict;
  const ofFields = error?.issues.map(toProblem) ?? [];
  const faulty = new Set(ofFields.map(({ field }) => field));
  const across = form.problemsAcross(document).filter(({ field }) => !faulty.has(field));
  return {
    manifest,
    problems: [...ofFields, ...across],
    warnings: [...unknownKeys, ...form.warnings(document)],
  };
}
