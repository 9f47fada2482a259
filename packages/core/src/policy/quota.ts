import type { Remedy } from "../kernel/decision.ts";
import type { Effect } from "../kernel/effects.ts";
import { type Finding, failed, passed } from "../kernel/finding.ts";
import { formatUtc } from "../kernel/time.ts";
import { type Books, charge, type Meter, readMeter } from "./meter.ts";
import { matchesAny } from "./pattern.ts";
import type { Quota } from "./policy.ts";
import { type Request, restricts } from "./selection.ts";

export const windowWords: Record<Quota["window"], string> = {
  hour: "this hour",
  day: "today",
  week: "this week",
  month: "this month",
  total: "in total",
};

/** When a spent quota has room again. A limit that fits nothing never does. */
export function reopensAt({ quota, resetsAt }: Meter): string | null {
  const fitsSomething = quota.unit === "proposals" ? quota.limit >= 1 : quota.limit > 0;
  return fitsSomething ? resetsAt : null;
}

export function describeSpent(meter: Meter): string {
  const { quota, counter } = meter;
  const who = quota.perAgent ? `${counter.agentId} has` : "agents have";
  const unit = quota.unit === "proposals" ? "" : ` ${quota.unit}`;
  const use = `${Number(counter.used.toFixed(2))} of ${quota.limit}${unit}`;
  const reopens = reopensAt(meter);
  const next = reopens ? `It resets at ${formatUtc(reopens)}, or an admin` : "An admin";
  return `Quota "${quota.name}" is spent: ${who} used ${use} ${windowWords[quota.window]}. ${next} can raise it.`;
}

function checkMeter(meter: Meter): Finding {
  const { quota, counter, resetsAt } = meter;
  const { limit, unit, name } = quota;
  const figures = { rule: `quotas.${name}`, used: counter.used, limit, unit, resetsAt };
  if (!meter.spent) return passed("quota", figures);
  const remedies: Remedy[] = [
    { kind: "raise_limit", quota: name, limit: Math.floor(counter.used) + 1 },
  ];
  const until = reopensAt(meter);
  if (until) remedies.push({ kind: "wait", until });
  return failed("quota", "quota_exceeded", describeSpent(meter), { ...figures, remedies });
}

/** The checks of every quota that selects a request, and what accepting it would charge. */
export function checkQuotas(
  books: Books,
  request: Request,
  now: string,
): { findings: Finding[]; charges: Effect[] } {
  const meters = books.goal.policy.quotas
    .filter((quota) => restricts(quota, request))
    .map((quota) => readMeter(books, quota, request.agentId, now));
  return {
    findings: meters.map(checkMeter),
    charges: meters.filter(({ quota }) => quota.unit === "proposals").map((one) => charge(one, 1)),
  };
}

export function chargeUsage(
  books: Books,
  agentId: string,
  usage: { tokens: number; cents: number },
  now: string,
): Effect[] {
  return books.goal.policy.quotas.flatMap((quota) => {
    const amount = quota.unit === "proposals" ? 0 : usage[quota.unit];
    if (amount === 0 || !matchesAny(quota.agents, agentId)) return [];
    return [charge(readMeter(books, quota, agentId, now), amount)];
  });
}
