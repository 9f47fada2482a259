import { createTRPCClient, type HTTPLinkOptions, httpLink, type TRPCClient } from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "../server/trpc/app-router.ts";
import { withStreams } from "./links.ts";

export { isTRPCClientError as isClientError } from "@trpc/client";
export type { Policy, PolicyInput } from "@turngate/core/policy/policy";

export type Client = TRPCClient<AppRouter>;
/** Each procedure's input, as in `Inputs["proposal"]["submit"]`. */
export type Inputs = inferRouterInputs<AppRouter>;
/** Each procedure's result, as in `Outputs["turn"]["next"]`. */
export type Outputs = inferRouterOutputs<AppRouter>;
export type Decision = Outputs["decision"]["get"];

export interface ClientOptions {
  /** The server's address, such as `http://127.0.0.1:4700`. */
  url: string;
  /** An agent's token, or a personal one. */
  token: string;
  /** Sends queries and mutations in place of the global `fetch`. */
  fetch?: HTTPLinkOptions<AppRouter["_def"]["_config"]["$types"]>["fetch"];
}

export function createClient({ url, token, fetch }: ClientOptions): Client {
  const headers = { authorization: `Bearer ${token}` };
  const requests = httpLink<AppRouter>({ url: new URL("/trpc", url).href, headers, fetch });
  return createTRPCClient<AppRouter>({ links: [withStreams({ url, token }, requests)] });
}
