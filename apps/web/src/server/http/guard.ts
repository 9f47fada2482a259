import type { Credential } from "@turngate/control/accounts/credential-cache";
import type { Actor } from "@turngate/core/access/actor";
import { hasRole, type Role } from "@turngate/core/access/actor";
import { Refusal } from "@turngate/core/input/refusal";
import type { Exchange, GuardedRoute, Route } from "./route.ts";
import { requireSameOrigin } from "./same-origin.ts";

export function bearerToken({ request }: Exchange): string | undefined {
  return request.headers.authorization?.match(/^Bearer +(.*)/i)?.[1];
}

/** A token is never backed up by a cookie. Other schemes, such as a proxy's Basic, are not ours. */
export function findCredential(exchange: Exchange): Promise<Credential | undefined> | undefined {
  const { accounts } = exchange.control;
  const token = bearerToken(exchange);
  if (token) return accounts.findToken(token);
  const { cookie } = exchange.request.headers;
  return cookie ? accounts.findLogin(cookie) : undefined;
}

export function unauthenticated(exchange: Exchange): Refusal {
  const message = bearerToken(exchange)
    ? "This token is unknown, revoked or expired. Get a new one on the dashboard's Team page."
    : 'Sign in, or send a token in the header "Authorization: Bearer TOKEN".';
  return new Refusal("unauthenticated", message);
}

export function forbidden(actor: Actor, least: Role): Refusal {
  const held = actor.kind === "agent" ? "is an agent's" : `has the role ${actor.role}`;
  return new Refusal("forbidden", `This needs the role ${least}; your credential ${held}.`);
}

/** Admits any credential, an agent's too, or only people with at least the role `least`. */
export function guard(route: GuardedRoute, least?: Role): Route {
  return async (exchange) => {
    const credential = await findCredential(exchange);
    if (!credential) throw unauthenticated(exchange);
    const { actor } = credential;
    if (credential.kind === "login") requireSameOrigin(exchange);
    if (least && !hasRole(actor, least)) throw forbidden(actor, least);
    exchange.traffic.identify(exchange, credential);
    await exchange.traffic.spend(credential, 1);
    return route({ ...exchange, actor, credential });
  };
}
