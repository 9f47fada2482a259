import {
  type Check,
  type CheckName,
  type Code,
  codes,
  type Decision,
  type Remedy,
} from "./decision.ts";

/** A check, with what would make it pass. */
export interface Finding extends Check {
  remedies?: Remedy[];
}

type Figures = Omit<Finding, "name" | "passed" | "code" | "reason">;

export function passed(name: CheckName, figures?: Figures): Finding {
  return { name, passed: true, ...figures };
}

export function failed(name: CheckName, code: Code, reason: string, figures?: Figures): Finding {
  return { name, passed: false, code, reason, ...figures };
}

/** The failed check whose code has precedence. */
export function firstFailure(checks: Check[]): Check | undefined {
  const rank = ({ code }: Check): number => (code ? codes.indexOf(code) : codes.length);
  return checks.filter((check) => !check.passed).sort((a, b) => rank(a) - rank(b))[0];
}

export function conclude(checks: Check[]): Pick<Decision, "outcome" | "code" | "reason"> {
  const failure = firstFailure(checks);
  if (!failure) return { outcome: "accepted", code: null, reason: null };
  const { code = null, reason = null } = failure;
  return { outcome: code === "review_required" ? "held" : "rejected", code, reason };
}
