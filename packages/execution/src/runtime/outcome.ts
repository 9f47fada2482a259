import type { ProviderFailure } from "../providers/failure.ts";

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
