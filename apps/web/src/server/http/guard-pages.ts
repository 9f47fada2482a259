import { randomBytes } from "node:crypto";
import { findCredential } from "./guard.ts";
import type { Exchange, Route } from "./route.ts";

const openPages = new Set(["/sign-in", "/setup", "/invite", "/reset"]);
const staticFile = /^\/(_next\/static\/|icon\.svg$|favicon\.ico$)/;
const developmentTool = /^\/(_next\/|__nextjs)/;

function contentSecurityPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    // React rebuilds the server's stack traces with eval, in development only.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    // Menus, meters and virtual lists are placed with style attributes, which take no nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

function setPageHeaders({ control, request, response }: Exchange, dev: boolean): void {
  const nonce = randomBytes(16).toString("base64");
  const policy = contentSecurityPolicy(nonce, dev);
  // Next takes the nonce for its scripts from the policy on the request.
  request.headers["content-security-policy"] = policy;
  request.headers["x-nonce"] = nonce;
  response.setHeader("content-security-policy", policy);
  response.setHeader("referrer-policy", "same-origin");
  response.setHeader("cross-origin-opener-policy", "same-origin");
  if (control.settings.publicUrl.startsWith("https:")) {
    response.setHeader("strict-transport-security", "max-age=31536000");
  }
}

function redirectToSignIn({ response, url }: Exchange): void {
  // Next adds this parameter when it fetches a page's data in place of the page.
  url.searchParams.delete("_rsc");
  const next = url.pathname + url.search;
  const query = next === "/" ? "" : `?${new URLSearchParams({ next })}`;
  response.writeHead(302, { location: `/sign-in${query}` }).end();
}

/** Any site may link to a page: it holds no data, which it fetches itself from our own origin. */
export function guardPages(render: Route, { dev }: { dev: boolean }): Route {
  return async (exchange) => {
    const path = exchange.url.pathname;
    const isFile = staticFile.test(path) || (dev && developmentTool.test(path));
    // Next says how long its files keep, unless something has said so before it.
    if (isFile) exchange.response.removeHeader("cache-control");
    else if (!openPages.has(path) && (await findCredential(exchange))?.actor.kind !== "person") {
      return redirectToSignIn(exchange);
    }
    setPageHeaders(exchange, dev);
    return render(exchange);
  };
}
