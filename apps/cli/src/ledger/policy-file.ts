import { isJsonObject } from "@turngate/core/input/json";
import { problemsOf } from "@turngate/core/input/problem";
import { Refusal } from "@turngate/core/input/refusal";
import { type Policy, policySchema } from "@turngate/core/policy/policy";
import { stringify } from "smol-toml";
import { readDocument } from "../files/read-document.ts";

/** A quota's keys that TOML spells in snake_case. */
const tomlKeys = { perAgent: "per_agent", timeZone: "time_zone" };
const jsonKeys = { per_agent: "perAgent", time_zone: "timeZone" };

function renameQuotaKeys(policy: unknown, names: Record<string, string>): unknown {
  if (!isJsonObject(policy) || !Array.isArray(policy.quotas)) return policy;
  const rename = (quota: Record<string, unknown>): object =>
    Object.fromEntries(
      Object.entries(quota).map(([key, value]) => {
        // With both spellings present, the other stays as it is and is refused as unknown.
        const name = Object.hasOwn(names, key) ? (names[key] as string) : key;
        return [name in quota ? key : name, value];
      }),
    );
  return { ...policy, quotas: policy.quotas.map((it) => (isJsonObject(it) ? rename(it) : it)) };
}

/** Checked here, so that a typing mistake is refused with its field and leaves no decision. */
export async function readPolicy(path: string): Promise<Policy> {
  const { syntax, value } = await readDocument(path);
  const result = policySchema.safeParse(
    syntax === "toml" ? renameQuotaKeys(value, jsonKeys) : value,
  );
  if (result.success) return result.data;
  const spelt = (field: string): string =>
    field.replace(/(?<=^quotas\.\d+\.)(perAgent|timeZone)$/, (key) => tomlKeys[key as "perAgent"]);
  throw Refusal.invalid(
    problemsOf(result.error).map(({ field, message }) => ({
      field: field && syntax === "toml" ? spelt(field) : field,
      message,
    })),
  );
}

export function policyAsToml(policy: Policy): string {
  const lists = Object.entries(renameQuotaKeys(policy, tomlKeys) as Record<string, unknown[]>);
  const filled = lists.filter(([, rules]) => rules.length > 0);
  // An empty list would keep `[[denials]]` from being added below it; an empty file is refused.
  return stringify(Object.fromEntries(filled)).trim() || "# This policy has no rules.";
}
