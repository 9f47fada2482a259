import { z } from "zod";
import { formatBytes, limits } from "./limits.ts";
import { isStorable, text } from "./text.ts";

/** Stops at the depth limit, so that no later recursion over the value can overflow the stack. */
function shapeProblem(value: unknown, depthLeft: number): string | undefined {
  if (typeof value === "number")
    return Number.isFinite(value) ? undefined : "A number is too large";
  if (typeof value !== "object" || value === null) return undefined;
  if (depthLeft === 0) return `JSON may be nested ${limits.jsonDepth} levels at most`;
  for (const child of Object.values(value)) {
    const problem = shapeProblem(child, depthLeft - 1);
    if (problem) return problem;
  }
  return undefined;
}

/** Why a parsed JSON value is past the limits, or undefined if it is within them. */
export function jsonLimitProblem(value: unknown, maxBytes: number): string | undefined {
  const problem = shapeProblem(value, limits.jsonDepth);
  if (problem) return problem;
  const json = JSON.stringify(value) ?? "";
  // A UTF-16 unit takes three bytes at most, so short values need no encoding.
  const fits = json.length * 3 <= maxBytes || new TextEncoder().encode(json).length <= maxBytes;
  return fits ? undefined : `Is larger than the limit of ${formatBytes(maxBytes)}`;
}

/** Any JSON within the limits, passed through untouched. */
export function boundedJson(maxBytes: number = limits.payloadBytes): z.ZodUnknown {
  return z.unknown().superRefine((value, context) => {
    const message = value === undefined ? "Is required" : jsonLimitProblem(value, maxBytes);
    if (message) context.addIssue({ code: "custom", message });
  });
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The path to the first key or string that Postgres could not hold. */
export function findUnstorable(value: unknown): string[] | undefined {
  if (typeof value === "string") return isStorable(value) ? undefined : [];
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, child] of Object.entries(value)) {
    const path = isStorable(key) ? findUnstorable(child) : [];
    if (path) return [key, ...path];
  }
  return undefined;
}

export const notAPointerMessage = 'Must be a JSON Pointer, such as "/command"';

export const jsonPointer = text(500).regex(/^(\/([^~/]|~[01])*)+$/, notAPointerMessage);

/** Follows an RFC 6901 pointer through own properties only. */
export function valueAt(document: unknown, pointer: string): unknown {
  let value = document;
  for (const token of pointer.split("/").slice(1)) {
    const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof value !== "object" || value === null) return undefined;
    if (!Object.prototype.propertyIsEnumerable.call(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}
