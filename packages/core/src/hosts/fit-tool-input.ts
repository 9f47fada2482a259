import { digestOf } from "../digest/digest.ts";
import { findUnstorable, jsonLimitProblem } from "../input/json.ts";
import { limits } from "../input/limits.ts";

type ToolInput = Record<string, unknown>;

// Below this size a value is shorter than its stand-in.
const smallestReplacedBytes = 128;

function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** An object, since a rule treats what is not a scalar as missing. */
function standInFor(value: unknown): ToolInput {
  return { omitted: true, sha256: digestOf(value), bytes: bytesOf(value) };
}

function isHoldable(input: ToolInput): boolean {
  return !jsonLimitProblem(input, limits.payloadBytes) && !findUnstorable(input);
}

/**
 * Makes a tool's input fit a payload, by putting digests in place of the values that cannot be
 * stored and then of the largest. The same input always gives the same payload.
 */
export function fitToolInput(input: ToolInput): ToolInput {
  if (isHoldable(input)) return input;
  const entries = Object.entries(input)
    .map(([key, value]) => ({ key, value: isHoldable({ value }) ? value : standInFor(value) }))
    .map((entry) => ({ ...entry, bytes: bytesOf(entry.value) }))
    .sort((a, b) => b.bytes - a.bytes || (a.key < b.key ? -1 : 1));
  const assemble = (): ToolInput => Object.fromEntries(entries.map((e) => [e.key, e.value]));
  let excess = bytesOf(assemble()) - limits.payloadBytes;
  for (const entry of entries) {
    if (excess <= 0 || entry.bytes < smallestReplacedBytes) break;
    entry.value = standInFor(entry.value);
    excess -= entry.bytes - bytesOf(entry.value);
  }
  const fitted = assemble();
  return isHoldable(fitted) ? fitted : standInFor(input);
}
