import {
  httpSubscriptionLink,
  type Operation,
  splitLink,
  TRPCClientError,
  type TRPCLink,
} from "@trpc/client";
import { observable } from "@trpc/server/observable";
import type { TRPCErrorResponse } from "@trpc/server/rpc";
import { EventSource, type FetchLike } from "eventsource";
import type { AppRouter } from "../server/trpc/app-router.ts";

type Link = TRPCLink<AppRouter>;

/** The body of a procedure's answer. */
export type Envelope = { result: { data: unknown } } | TRPCErrorResponse;

function streamOpener(token: string): FetchLike {
  return async (url, init) => {
    const headers = { ...init.headers, authorization: `Bearer ${token}` };
    const response = await fetch(url, { ...init, headers });
    if (response.status < 500 && response.status !== 429) return response;
    // An event source gives up on a bad status, but tries again after a failure to connect.
    await response.body?.cancel();
    throw new Error(`The server answered with status ${response.status}`);
  };
}

/** Sends subscriptions over an event stream, and everything else through `requests`. */
export function withStreams({ url, token }: { url: string; token: string }, requests: Link): Link {
  return splitLink({
    condition: ({ type }) => type === "subscription",
    true: httpSubscriptionLink({
      url: new URL("/trpc", url).href,
      EventSource,
      eventSourceOptions: { fetch: streamOpener(token) },
    }),
    false: requests,
  });
}

/** A link for the CLI. tRPC's own loads Node's `fetch`, a quarter of a command's start. */
export function linkThrough(send: (operation: Operation) => Promise<Envelope>): Link {
  return () =>
    ({ op }) =>
      observable((observer) => {
        send(op).then(
          (envelope) => {
            if ("error" in envelope) return observer.error(TRPCClientError.from(envelope));
            observer.next({ result: envelope.result });
            observer.complete();
          },
          (error) => observer.error(TRPCClientError.from(error)),
        );
      });
}
