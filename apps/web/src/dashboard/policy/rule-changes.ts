import type { Policy, Quota, Rule } from "@turngate/core/policy/policy";
import { type RuleList, ruleLists } from "./describe-rule.ts";

type AnyRule = Rule | Quota;

/** With only `after` a rule was added, with only `before` removed, and with both changed. */
export interface RuleChange {
  list: RuleList;
  before?: AnyRule;
  after?: AnyRule;
}

const quotaTerms = ["name", "unit", "window", "timeZone", "perAgent"] as const;

/** A rule's fields, as text that is equal whenever they mean the same. */
function fieldsOf(rule: AnyRule): string[] {
  const { agents, types, effect, where = {} } = rule;
  const counting = "limit" in rule ? [rule.limit, ...quotaTerms.map((term) => rule[term])] : [];
  const fields = [agents.toSorted(), types.toSorted(), effect, Object.entries(where).sort()];
  return [...fields, ...counting].map((field) => JSON.stringify(field ?? null));
}

const meaningOf = (rule: AnyRule): string => fieldsOf(rule).join();
const identityOf = (rule: AnyRule): string => ("name" in rule ? rule.name : meaningOf(rule));

/** The rules of `rules` that `others` lacks. A rule written twice counts twice. */
function without(rules: AnyRule[], others: AnyRule[]): AnyRule[] {
  const unmatched = others.map(meaningOf);
  return rules.filter((rule) => {
    const at = unmatched.indexOf(meaningOf(rule));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

/** A quota is known by its name. Another rule is the same one if just one field differs. */
function isEditOf(before: AnyRule, after: AnyRule): boolean {
  if ("name" in before && "name" in after) return before.name === after.name;
  const earlier = fieldsOf(before);
  return fieldsOf(after).filter((field, index) => field !== earlier[index]).length === 1;
}

/** The order of rules is left out. */
export function ruleChanges(from: Policy, to: Policy): RuleChange[] {
  return ruleLists.flatMap((list) => {
    const gone = without(from[list], to[list]);
    const arrived = without(to[list], from[list]).map((after) => {
      const at = gone.findIndex((before) => isEditOf(before, after));
      return { list, before: at < 0 ? undefined : gone.splice(at, 1)[0], after };
    });
    return [...arrived, ...gone.map((before) => ({ list, before }))];
  });
}

export function restartsCount({ before, after }: RuleChange): boolean {
  if (!(before && after && "name" in before && "name" in after)) return false;
  return quotaTerms.some((term) => before[term] !== after[term]);
}

/** My changes to `base`, made again on theirs. Where we both changed one rule, mine stands. */
export function mergePolicies(sides: Record<"base" | "mine" | "theirs", Policy>): Policy {
  const { base, mine, theirs } = sides;
  const merged = structuredClone(theirs);
  const theirChanges = ruleChanges(base, theirs);
  for (const { list, before, after } of ruleChanges(base, mine)) {
    const rules: AnyRule[] = merged[list];
    const rival = theirChanges.find((change) => before && change.before === before);
    const replaced = rival ? rival.after : (before ?? after);
    const at = rules.findIndex((rule) => replaced && identityOf(rule) === identityOf(replaced));
    if (at >= 0) rules.splice(at, 1, ...(after ? [after] : []));
    else if (after) rules.push(after);
  }
  return merged;
}
