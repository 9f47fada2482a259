import { type Problem, problemsOf } from "@turngate/core/input/problem";
import { type Policy, policySchema, type Quota, type Rule } from "@turngate/core/policy/policy";
import type { z } from "zod";
import { type RuleList, ruleLists } from "./describe-rule.ts";

/** A rule as its fields hold it, valid or not. */
export interface RuleForm {
  key: string;
  /** What stands between the field's commas, with its spaces. */
  agents: string[];
  types: string[];
  effect: string;
  where: { pointer: string; pattern: string }[];
  quota?: Record<"name" | "unit" | "limit" | "window" | "timeZone", string> & { perAgent: boolean };
}

export type PolicyForm = Record<RuleList, RuleForm[]>;

/** A policy being written: in the forms, or as the text of its JSON. */
export type Writing = PolicyForm | string;

export interface Reading {
  /** Unset while there are problems. */
  policy?: Policy;
  problems: Problem[];
}

function byList<Value>(make: (list: RuleList) => Value): Record<RuleList, Value> {
  return Object.fromEntries(ruleLists.map((list) => [list, make(list)])) as Record<RuleList, Value>;
}

const spaced = (patterns: string[]): string[] =>
  patterns.map((pattern, index) => (index === 0 ? pattern : ` ${pattern}`));

function toRuleForm(rule: Rule | Quota, key: string): RuleForm {
  const form = {
    key,
    agents: spaced(rule.agents),
    types: spaced(rule.types),
    effect: rule.effect ?? "",
    where: Object.entries(rule.where ?? {}).map(([pointer, pattern]) => ({ pointer, pattern })),
  };
  if (!("limit" in rule)) return form;
  const { name, unit, limit, window, timeZone, perAgent } = rule;
  return { ...form, quota: { name, unit, limit: String(limit), window, timeZone, perAgent } };
}

export function toForm(policy: Policy): PolicyForm {
  return byList((list) => policy[list].map((rule, index) => toRuleForm(rule, `${list}.${index}`)));
}

export const toJson = (policy: Policy): string => JSON.stringify(policy, null, 2);

export function newRule(list: RuleList, key: string): RuleForm {
  const rule = { key, agents: list === "grants" ? [] : ["*"], types: [], effect: "", where: [] };
  if (list !== "quotas") return rule;
  const counting = { unit: "proposals", window: "day", timeZone: "UTC", perAgent: false };
  return { ...rule, types: ["*"], quota: { name: "", limit: "", ...counting } };
}

function fromRuleForm({ agents, types, effect, where, quota }: RuleForm): object {
  const conditions = where.map(({ pointer, pattern }) => [pointer, pattern]);
  return {
    agents: agents.filter((pattern) => pattern.trim()),
    types: types.filter((pattern) => pattern.trim()),
    ...(effect && { effect }),
    ...(conditions.length > 0 && { where: Object.fromEntries(conditions) }),
    ...(quota && { ...quota, limit: quota.limit.trim() ? Number(quota.limit) : undefined }),
  };
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.expected === "number") return "Must be a number";
  if (issue.code !== "too_small") return undefined;
  if (issue.origin === "number") return "Must not be negative";
  return issue.origin === "array" ? "Name at least one, or * for all" : undefined;
}

function readValue(value: unknown): Reading {
  const { data, error } = policySchema.safeParse(value, { error: plainMessage });
  return { policy: data, problems: error ? problemsOf(error) : [] };
}

/** Undefined while the rule is not valid by itself. */
export function readRule(list: RuleList, form: RuleForm): Rule | Quota | undefined {
  return readValue({ [list]: [fromRuleForm(form)] }).policy?.[list][0];
}

// JSON keeps one value for a key, so the second condition would quietly replace the first.
function repeatedPointers(form: PolicyForm): Problem[] {
  return ruleLists.flatMap((list) =>
    form[list].flatMap(({ where }, index) =>
      where
        .filter(({ pointer }, at) => where.findIndex((other) => other.pointer === pointer) < at)
        .map(({ pointer }) => ({
          field: `${list}.${index}.where.${pointer}`,
          message: "A rule takes one condition for each field",
        })),
    ),
  );
}

export function readPolicy(writing: Writing): Reading {
  if (typeof writing === "string") {
    try {
      return readValue(JSON.parse(writing));
    } catch (error) {
      return {
        problems: [{ field: null, message: `This is not JSON. ${(error as Error).message}` }],
      };
    }
  }
  const reading = readValue(byList((list) => writing[list].map(fromRuleForm)));
  const repeated = repeatedPointers(writing);
  return repeated.length > 0 ? { problems: [...reading.problems, ...repeated] } : reading;
}

/** The problems at or under `path`, with that path taken off their fields. */
export function problemsUnder(problems: Problem[], path: string): Problem[] {
  return problems
    .filter(({ field }) => `${field}.`.startsWith(`${path}.`))
    .map(({ field, message }) => ({ field: field?.slice(path.length + 1) || null, message }));
}
