/** Collects a query's values while its text is put together, so that no value is ever in the text. */
export class Parameters {
  readonly values: unknown[] = [];

  /** Returns the value's placeholder. */
  add(value: unknown): string {
    return `$${this.values.push(value)}`;
  }
}

/** Joins the conditions that apply. */
export function allOf(conditions: (string | false | undefined | null)[]): string {
  return conditions.filter(Boolean).join(" AND ") || "true";
}

/** A LIKE pattern that matches the text literally. */
export function literalLike(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}
