import type { Exchange } from "./route.ts";

/**
 * Each proxy appends the address that it heard from to X-Forwarded-For. Only the entries of our
 * own proxies can be believed: the client writes whatever comes before them.
 */
export function clientAddress({ request, traffic }: Exchange): string {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "").split(",");
  const hops = [...forwarded, request.socket.remoteAddress];
  const address = hops.at(-1 - traffic.settings.trustedProxies)?.trim();
  return address || (request.socket.remoteAddress ?? "");
}
