import type { Author, Call, Decision } from "../kernel/decision.ts";
import type { InvocationStatus } from "../kernel/entities.ts";

/** Something that the caller can do about a failure. */
export type Fallback = { message: string } & (
  | { kind: "provider"; providerId: string }
  | { kind: "repair" }
  | { kind: "wait"; until: string }
  | { kind: "resolve" }
);

export interface InvocationError {
  kind: string;
  message: string;
  fallbacks: Fallback[];
}

export interface InvocationStep {
  kind: "admission" | "review" | "provider" | "read_back" | "settlement" | "resolution";
  state: "done" | "waiting" | "failed";
  /** Null for a provider that has not started. */
  at: string | null;
  /** One sentence, which never quotes the call's data. */
  summary: string;
  decisionId?: string;
}

export const stepNames: Record<InvocationStep["kind"], string> = {
  admission: "Admission",
  review: "Review",
  provider: "Provider",
  read_back: "Read-back",
  settlement: "Settlement",
  resolution: "Resolution",
};

/** A capability call, from its admission to its end. */
export interface Invocation extends Call {
  id: string;
  goalId: string;
  author: Author;
  status: InvocationStatus;
  createdAt: string;
  /** The latest. */
  decision: Decision;
  steps: InvocationStep[];
  /** Lists leave out `input` and `readBack`. */
  input?: unknown;
  readBack?: unknown;
  /** Why there is no input or read-back: they were erased, or the reader may not see them. */
  dataWithheld?: "erased" | "hidden";
  error?: InvocationError;
}

/** What a provider's run has left, short of the read-back itself. */
export interface Run {
  attempt: number;
  startedAt: string | null;
  finishedAt: string | null;
  readBackDigest: string | null;
  readBackBytes: number | null;
  error: Omit<InvocationError, "message"> | null;
  errorMessage: string | null;
  erasedAt: string | null;
}
