import { Refusal } from "@turngate/core/input/refusal";
import type { Exchange } from "./route.ts";

function isSameOrigin({ control, request: { headers } }: Exchange): boolean {
  // Browsers say so themselves over HTTPS and on loopback. "none" is a typed address.
  const site = headers["sec-fetch-site"];
  if (site) return site === "same-origin" || site === "none";
  // Elsewhere they name the origin on each request that could write, or read the answer.
  const { origin, host } = headers;
  return !origin || origin === control.settings.publicUrl || origin === `http://${host}`;
}

/** A browser attaches cookies whichever page asks, a page on another port of this host included. */
export function requireSameOrigin(exchange: Exchange): void {
  if (isSameOrigin(exchange)) return;
  throw new Refusal(
    "forbidden",
    `This request came from another site. Open ${exchange.control.settings.publicUrl}, or send a bearer token.`,
  );
}
