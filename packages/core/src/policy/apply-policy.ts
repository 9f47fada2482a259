import type { Review } from "../kernel/decision.ts";
import type { Effect } from "../kernel/effects.ts";
import type { Finding } from "../kernel/finding.ts";
import { checkAuthority, checkMembership, checkReview } from "./authority.ts";
import type { Books } from "./meter.ts";
import { checkQuotas } from "./quota.ts";
import type { Request } from "./selection.ts";

/**
 * How far a policy binds an agent's proposal of a type. "full": grants, denials, quotas and
 * reviews. "authority": grants and denials. "membership": any grant in the goal is enough.
 */
export type Binding = "full" | "authority" | "membership";

/** The policy's whole say on a request. The kernel and the what-if both ask here. */
export function applyPolicy(
  books: Books,
  request: Request,
  { binding, now, review }: { binding: Binding; now: string; review?: Review },
): { findings: Finding[]; charges: Effect[] } {
  const { policy } = books.goal;
  if (binding === "membership")
    return { findings: [checkMembership(policy, request)], charges: [] };
  const authority = checkAuthority(policy, request);
  if (binding === "authority") return { findings: [authority], charges: [] };
  const { findings, charges } = checkQuotas(books, request, now);
  return { findings: [authority, ...findings, ...checkReview(policy, request, review)], charges };
}
