import { z } from "zod";
import { reservedCapabilityIds } from "./reserved-ids.ts";

const filled = z
  .string({ error: ({ input }) => (input === undefined ? "Is required" : "Must be text") })
  .trim()
  .min(1, "Must not be blank");

export const originSchema = z.enum(["builtin", "extension"]);
export type Origin = z.infer<typeof originSchema>;

const flag = z.boolean().optional();

/** Each flag needs the one before it. */
const ladder = [
  ["installed", "declared"],
  ["enabled", "installed"],
  ["ready", "enabled"],
] as const;

export const providerSchema = z
  .object({
    id: filled,
    origin: originSchema,
    declared: flag,
    installed: flag,
    enabled: flag,
    ready: flag,
  })
  .transform(({ id, origin, ...flags }) => {
    const { declared = true, installed = origin === "builtin" } = flags;
    const { enabled = installed, ready = enabled } = flags;
    return { id, origin, declared, installed, enabled, ready };
  })
  .superRefine((provider, context) => {
    for (const [flag, needed] of ladder) {
      if (!provider[flag] || provider[needed]) continue;
      const message = `A provider cannot be ${flag} unless it is ${needed}`;
      context.addIssue({ code: "custom", path: [flag], message });
    }
  });

export const capabilitySchema = z
  .object({
    id: filled.refine((id) => !reservedCapabilityIds.has(id), "Is reserved for the kernel's types"),
    title: filled,
    status: filled,
    userValue: filled,
    nextRealStep: filled,
    realWorldAnchor: filled.nullable().default(null),
    entryCommand: filled.nullable().default(null),
    origin: originSchema,
    visibility: z.enum(["public", "internal"]),
    providerId: filled,
  })
  .superRefine((record, context) => {
    for (const key of ["realWorldAnchor", "entryCommand"] as const) {
      if (record.visibility === "internal" || record[key] !== null) continue;
      const message = "Is required for a public capability";
      context.addIssue({ code: "custom", path: [key], message });
    }
  });

export const implementationSchema = z.object({
  capabilityId: filled,
  providerId: filled,
  protocol: filled,
});

export type ProviderInput = z.input<typeof providerSchema>;
export type Provider = z.output<typeof providerSchema>;
export type CapabilityInput = z.input<typeof capabilitySchema>;
export type CapabilityRecord = z.output<typeof capabilitySchema>;
export type ImplementationRecord = z.output<typeof implementationSchema>;

export interface Implementation extends ImplementationRecord {
  provider: Provider;
}

/** A record together with the state of whoever provides and implements it. */
export interface EnrichedCapability extends CapabilityRecord {
  provider: Provider;
  implementations: Implementation[];
}
