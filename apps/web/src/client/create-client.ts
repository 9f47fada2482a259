import {
  createTRPCClient,
  type HTTPLinkOptions,
  httpLink,
  httpSubscriptionLink,
  splitLink,
  type TRPCClient,
} from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { EventSource, type FetchLike } from "eventsource";
import type { AppRouter } from "../server/trpc/app-router.ts";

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

function streamOpener(headers: Record<string, string>): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, { ...init, headers: { ...init.headers, ...headers } });
    if (response.status < 500 && response.status !== 429) return response;
    // An event source gives up on a bad status, but tries again after a failure to connect.
    await response.body?.cancel();
    throw new Error(`The server answered with status ${response.status}`);
  };
}

export function createClient({ url, token, fetch: send }: ClientOptions): Client {
  const endpoint = new URL("/trpc", url).href;
  const headers = { authorization: `Bearer ${token}` };
  const link = splitLink<AppRouter>({
    condition: ({ type }) => type === "subscription",
    true: httpSubscriptionLink({
      url: endpoint,
      EventSource,
      eventSourceOptions: { fetch: streamOpener(headers) },
    }),
    false: httpLink({ url: endpoint, headers, fetch: send }),
  });
  return createTRPCClient<AppRouter>({ links: [link] });
}
