import type { IncomingMessage, ServerResponse } from "node:http";
import type { Credential } from "@turngate/control/accounts/credential-cache";
import type { Context, Control } from "@turngate/control/instance/control";
import type { DatabaseHealth } from "@turngate/control/observability/database-health";
import type { Logger } from "@turngate/control/observability/logger";
import type { Metrics } from "@turngate/control/observability/metrics";
import type { Traffic } from "./traffic.ts";

/** What all the requests to one server share. */
export interface Site {
  control: Control;
  traffic: Traffic;
  metrics: Metrics;
  database: DatabaseHealth;
}

export interface Exchange extends Site {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  /** Adds the request's id to each line. */
  log: Logger;
}

export interface GuardedExchange extends Exchange, Context {
  credential: Credential;
}

/** A route answers, or throws a Refusal. */
export type Route = (exchange: Exchange) => Promise<void> | void;

/** Runs only once the credential is known to be good. */
export type GuardedRoute = (exchange: GuardedExchange) => Promise<void> | void;
