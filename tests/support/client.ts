import { createTRPCClient, httpLink } from "@trpc/client";

export const adminToken = "an-admin-token-for-tests-0123456789abcdef";

export function clientFor(url, token) {
  const headers = { authorization: `Bearer ${token}` };
  return createTRPCClient({ links: [httpLink({ url: `${url}/trpc`, headers })] });
}
