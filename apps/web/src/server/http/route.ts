import type { IncomingMessage, ServerResponse } from "node:http";
import type { Context, Control } from "@turngate/control/instance/control";
import type { Logger } from "@turngate/control/observability/logger";

export interface Exchange {
  control: Control;
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  log: Logger;
}

/** A route answers, or throws a Refusal. */
export type Route = (exchange: Exchange) => Promise<void> | void;

/** Runs only once the credential is known to be good. */
export type GuardedRoute = (exchange: Exchange & Context) => Promise<void> | void;
