import type { z } from "zod";
import { describeProblems, type Problem, problemsOf } from "./problem.ts";

export type RefusalKind =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "too_large"
  | "overloaded"
  | "unavailable";

/**
 * A request that was not taken, with a message fit for its sender. It becomes a 4xx, or a 503.
 * The kernel's rejections are not refusals: they are stored Decisions.
 */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly kind: RefusalKind;
  readonly problems: Problem[];

  constructor(kind: RefusalKind, message: string, problems?: Problem[]) {
    super(message);
    this.kind = kind;
    this.problems = problems ?? [{ field: null, message }];
  }

  static at(field: string, kind: RefusalKind, message: string): Refusal {
    return new Refusal(kind, message, [{ field, message }]);
  }

  static invalid(problems: Problem[]): Refusal {
    return new Refusal("invalid", describeProblems(problems), problems);
  }
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw Refusal.invalid(problemsOf(result.error));
  return result.data;
}

/** Reads a cursor that a list made from a whole number. */
export function numericCursor(cursor: string | null | undefined): number | undefined {
  if (!cursor) return undefined;
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  return Number(cursor);
}

export function badCursor(): Refusal {
  return Refusal.at("cursor", "invalid", "Pass a cursor exactly as the last answer gave it.");
}
