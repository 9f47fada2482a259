import { hash } from "node:crypto";

/** Chosen under Node by package.json, since it is several times as fast as the portable one. */
export function sha256Hex(text: string): string {
  return hash("sha256", text);
}
