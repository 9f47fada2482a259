import { createTRPCClient, httpLink } from "@trpc/client";

export function postJson(url, body, headers = {}) {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** The Cookie header that a browser would send after this response. */
export const cookieOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

export const tokenOfLink = (url) => new URL(url).searchParams.get("token");

/** A client that calls as the dashboard does, with the login cookie. */
export function browserFor(url, cookie) {
  const headers = { cookie, origin: url };
  return createTRPCClient({ links: [httpLink({ url: `${url}/trpc`, headers })] });
}
