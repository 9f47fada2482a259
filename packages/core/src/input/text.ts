import { z } from "zod";

/** Postgres holds neither NUL nor half a surrogate pair. */
export function isStorable(value: string): boolean {
  return !value.includes("\0") && value.isWellFormed();
}

/** For text that has no author to refuse, such as what a provider printed. */
export function toStorable(value: string): string {
  return value.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** Shortens to `maxLength` UTF-16 units without splitting a character. */
export function truncate(value: string, maxLength: number): string {
  if (value.length <= maxLength) return value;
  return `${value.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export const unstorableMessage = "Must not contain NUL or half a surrogate pair";

/** Any text that can be stored. Every string that reaches a query starts from this. */
export function text(maxLength: number): z.ZodString {
  return z.string().max(maxLength).refine(isStorable, unstorableMessage);
}

export function requiredText(maxLength: number): z.ZodString {
  return text(maxLength).trim().min(1, "Must not be blank");
}

/** The id that a person chooses for a goal or an agent. It never contains a pattern's `*`. */
export const slug = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.-]{0,63}$/,
    'Use up to 64 letters, digits, ".", "_" and "-", starting with a letter or digit',
  );

/** The id of something that may or may not exist. */
export const reference = text(200).min(1);

export const instant = z.iso
  .datetime({ offset: true })
  .refine((value) => !value.startsWith("000"), "Is too far in the past")
  .refine((value) => !value.startsWith("9999"), "Is too far in the future")
  .transform((value) => new Date(value).toISOString());
