export type FailureKind =
  | "start_failed"
  | "sandbox_unavailable"
  | "secret_missing"
  | "unknown_operation"
  | "request_too_large"
  | "unreachable"
  | "provider_error"
  | "tool_error"
  | "tools_changed"
  | "crashed"
  | "timeout"
  | "memory_exceeded"
  | "response_too_large"
  | "stderr_too_large"
  | "invalid_response"
  | "stopped";

export interface ProviderFailure {
  kind: FailureKind;
  message: string;
  /** Whether the outside world was touched. It decides between a refund, a charge and a review. */
  happened: "no" | "yes" | "unknown";
}

export type CallOutcome =
  | { ok: true; readBack: unknown }
  /** `readBack` is the result of an MCP tool that reported an error. */
  | { ok: false; error: ProviderFailure; readBack?: unknown };

export interface DoctorReport {
  ok: boolean;
  /** The end of what the provider printed. */
  output: string;
  error?: ProviderFailure;
  durationMs: number;
}

export interface RunReport extends DoctorReport {
  /** The provider's reply, also when it reports a failure. */
  result?: unknown;
}

/** Carries a failure to the edge of the runtime, which returns it as data. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly failure: ProviderFailure;

  constructor(kind: FailureKind, happened: ProviderFailure["happened"], message: string) {
    super(message);
    this.failure = { kind, message, happened };
  }
}
