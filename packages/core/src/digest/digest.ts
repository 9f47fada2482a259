import { stringify } from "safe-stable-stringify";
import { sha256Hex } from "#sha256";

/** RFC 8785 JSON: the same text for the same value, whatever the order of its keys. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? "null";
}

/** The SHA-256 of a value's canonical JSON, in hexadecimal. */
export function digestOf(value: unknown): string {
  return digestOfText(canonicalJson(value));
}

export const digestOfText: (text: string) => string = sha256Hex;
