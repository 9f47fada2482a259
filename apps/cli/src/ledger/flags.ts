import { Option } from "commander";

export function goalOption(): Option {
  return new Option("--goal <id>", "the goal").env("TURNGATE_GOAL").makeOptionMandatory();
}

export const keyFlag = [
  "--key <key>",
  "an idempotency key, so that running this again does it once (default: a new one)",
] as const;

export function keyOf({ key }: { key?: string }): string {
  return key ?? `cli:${crypto.randomUUID()}`;
}
