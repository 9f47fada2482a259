import type { Code, Outcome } from "@turngate/core/kernel/decision";

/** One decision that the tour drew from the kernel. */
export interface Scene {
  summary: string;
  outcome: Outcome;
  code: Code | null;
  decisionId: string;
}

export interface Tour {
  goalId: string;
  scenes: Scene[];
  /** Why the capability calls were left out, if they were. */
  skipped: string | null;
}

export interface TourOptions {
  /** Lets the tour's extension run on a server that has no sandbox. */
  acceptUnsandboxed?: boolean;
  onScene?(scene: Scene): void;
}
