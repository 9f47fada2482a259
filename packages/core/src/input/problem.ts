import type { z } from "zod";

/** One thing wrong with an input. `field` is a dotted path, or null for the input as a whole. */
export interface Problem {
  field: string | null;
  message: string;
}

function inPlainWords(message: string): string {
  return /^Invalid input: expected \w+, received undefined$/.test(message)
    ? "Is required"
    : message;
}

export function problemsOf(error: z.ZodError): Problem[] {
  const fieldAt = (path: PropertyKey[]): string | null => path.map(String).join(".") || null;
  return error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({ field: fieldAt([...issue.path, key]), message: "Unknown key" }))
      : [{ field: fieldAt(issue.path), message: inPlainWords(issue.message) }],
  );
}

export function describeProblems(problems: Problem[]): string {
  return problems
    .map(({ field, message }) => (field ? `${field}: ${message}` : message))
    .join("; ");
}
