import { limits } from "./limits.ts";

/** Why JSON that a person wrote would not reach the server as it was written: "has …", "is …". */
export function whyInexact(value: unknown, keys: string[] = []): string | undefined {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return `has a number at ${keys.join(".") || "the top"} too large to keep exact. Put it in quotes`;
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (keys.length === limits.jsonDepth) {
    return `is nested deeper than the limit of ${limits.jsonDepth} levels`;
  }
  for (const [key, child] of Object.entries(value)) {
    const cause = whyInexact(child, [...keys, key]);
    if (cause) return cause;
  }
  return undefined;
}
