import type { OperationEffect } from "@turngate/core/policy/policy";

export interface ProviderRequest {
  capabilityId: string;
  operation: string;
  effect: OperationEffect;
  input: unknown;
  /** The same on every attempt at one call. */
  idempotencyKey: string;
}

/** Does the work, and resolves to the read-back: facts only. Rejects with a ProviderFailure. */
export type RunProvider = (request: ProviderRequest, signal: AbortSignal) => Promise<unknown>;

/** Whether a request changed the outside world. */
export type Happened = "no" | "yes" | "unknown";

interface FailureDetails {
  /** What a person could do so that the provider works again. */
  repair?: string;
  /** When the same request may succeed. */
  retryAt?: string;
  /** What the provider answered, where a failure has content of its own. */
  readBack?: unknown;
}

export class ProviderFailure extends Error {
  override readonly name = "ProviderFailure";
  readonly kind: string;
  readonly happened: Happened;
  readonly details: FailureDetails;

  constructor(kind: string, happened: Happened, message: string, details: FailureDetails = {}) {
    super(message);
    this.kind = kind;
    this.happened = happened;
    this.details = details;
  }
}

export type Readiness = { ready: true } | { ready: false; cause: string; repair: string };
