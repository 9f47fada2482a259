import { Refusal } from "@turngate/core/input/refusal";
import type { GuardedRoute, Route } from "./route.ts";

export function guard(route: GuardedRoute): Route {
  return async (exchange) => {
    const token = exchange.request.headers.authorization?.replace(/^Bearer /i, "");
    const actor = token && (await exchange.control.accounts.actorForToken(token));
    if (!actor) throw new Refusal("unauthenticated", "Sign in, or send a valid bearer token.");
    return route({ ...exchange, actor });
  };
}
