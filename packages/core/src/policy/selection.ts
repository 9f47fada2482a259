import { valueAt } from "../input/json.ts";
import { matchesAny, matchesPattern } from "./pattern.ts";
import type { OperationEffect, Rule } from "./policy.ts";

/** What an agent asks for, as rules see it. */
export interface Request {
  agentId: string;
  type: string;
  /** Null for anything but an operation. */
  effect: OperationEffect | null;
  payload: unknown;
}

export function selectsKind(rule: Rule, request: Omit<Request, "payload">): boolean {
  return (
    matchesAny(rule.agents, request.agentId) &&
    matchesAny(rule.types, request.type) &&
    (rule.effect === undefined || rule.effect === request.effect)
  );
}

export function readsPayload(rule: Rule): boolean {
  return rule.where !== undefined && Object.keys(rule.where).length > 0;
}

function selects(rule: Rule, request: Request, unreadableMatches: boolean): boolean {
  if (!selectsKind(rule, request)) return false;
  return Object.entries(rule.where ?? {}).every(([pointer, pattern]) => {
    const value = valueAt(request.payload, pointer);
    const isScalar = value !== undefined && typeof value !== "object";
    return isScalar ? matchesPattern(pattern, String(value)) : unreadableMatches;
  });
}

// A value that is missing or not a scalar always counts against the agent, so hiding one gains nothing.

export function allows(grant: Rule, request: Request): boolean {
  return selects(grant, request, false);
}

export function restricts(rule: Rule, request: Request): boolean {
  return selects(rule, request, true);
}
