import { z } from "zod";
import { isJsonObject } from "../input/json.ts";
import type { Problem } from "../input/problem.ts";
import { requiredText } from "../input/text.ts";
import { reservedCapabilityIds } from "../registry/reserved-ids.ts";
import type { DeclaredCapability, Manifest } from "./manifest.ts";

export type Table = Record<string, unknown>;

/** One way of writing a manifest. */
export interface Form {
  /** Strict, so that unknown keys can be warned of. */
  schema: z.ZodType<Manifest>;
  /** Rules across fields. They read the raw tables, so that they hold beside any other fault. */
  problemsAcross(document: Table): Problem[];
  warnings(document: Table): Problem[];
}

export const tableAt = (value: unknown): Table => (isJsonObject(value) ? value : {});
export const listAt = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const tablesAt = (value: unknown): Table[] => listAt(value).map(tableAt);
export const trimmed = (value: unknown): unknown =>
  typeof value === "string" ? value.trim() : value;

export function problemIf(condition: unknown, field: string | null, message: string): Problem[] {
  return condition ? [{ field, message }] : [];
}

/** Names each entry whose key an earlier entry already has. */
export function repeats(keys: unknown[], fieldAt: (index: number) => string): Problem[] {
  const seen = new Set<unknown>();
  return keys.map(trimmed).flatMap((key, index) => {
    if (typeof key !== "string") return [];
    const repeated = seen.has(key);
    seen.add(key);
    return problemIf(repeated, fieldAt(index), `"${key}" is already declared above`);
  });
}

export function timeoutSeconds(most: number): z.ZodDefault<z.ZodInt> {
  const message = `Must be a whole number of seconds from 1 to ${most}`;
  return z.int(message).min(1, message).max(most, message).default(30);
}

export function notReserved(id: z.ZodString): z.ZodString {
  return id.refine(
    (value) => !reservedCapabilityIds.has(value),
    `Is reserved for the kernel's own types (${[...reservedCapabilityIds].join(", ")})`,
  );
}

/** What both forms say about a capability. */
export const capabilityFields = {
  title: requiredText(200),
  status: requiredText(100),
  visibility: z
    .preprocess(trimmed, z.enum(["public", "internal"], 'Must be "public" or "internal"'))
    .default("public"),
  user_value: requiredText(4_000),
  next_real_step: requiredText(4_000),
  real_world_anchor: requiredText(4_000).optional(),
  entry_command: requiredText(4_000).optional(),
};

export function toCapability(
  entry: z.output<z.ZodObject<typeof capabilityFields>> & { id: string; kind?: string },
): DeclaredCapability {
  return {
    id: entry.id,
    kind: entry.kind ?? null,
    title: entry.title,
    status: entry.status,
    visibility: entry.visibility,
    userValue: entry.user_value,
    nextRealStep: entry.next_real_step,
    realWorldAnchor: entry.real_world_anchor ?? null,
    entryCommand: entry.entry_command ?? null,
    operations: [],
  };
}

export function capabilityProblems(entries: Table[], key: string): Problem[] {
  const missing = entries.flatMap((entry, index) =>
    ["real_world_anchor", "entry_command"].flatMap((name) =>
      problemIf(
        trimmed(entry.visibility ?? "public") === "public" && entry[name] === undefined,
        `${key}.${index}.${name}`,
        'Is required, unless visibility is "internal"',
      ),
    ),
  );
  const ids = entries.map(({ id }) => id);
  return [...repeats(ids, (index) => `${key}.${index}.id`), ...missing];
}

/** Two bindings are the same when these are. */
export function bindingKey(capabilityId: unknown, protocol: unknown): string | undefined {
  if (typeof capabilityId !== "string" || typeof protocol !== "string") return undefined;
  return `${capabilityId.trim()} over ${protocol.trim()}`;
}
