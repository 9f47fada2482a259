import { harmless } from "./harmless.ts";
import { layOut, type Table } from "./table.ts";

export interface FormatOptions {
  json?: boolean;
  format?: "table" | "json";
}

/** A paragraph or a table. Empty ones are left out, so that `condition && block` works. */
export type Block = string | Table | false | null | undefined;

export function wantsJson({ json, format }: FormatOptions): boolean {
  return json === true || format === "json";
}

export function print(text: string): void {
  console.log(harmless(text));
}

/** For progress and warnings, which must not mix with a result. */
export function notify(text: string): void {
  console.error(harmless(text));
}

export function asJson(value: unknown): string {
  return JSON.stringify(value ?? null, null, 2);
}

/** Prints a result: as it is for programs, or as `describe` words it for people. */
export async function report<Result>(
  options: FormatOptions,
  result: Result,
  describe: (result: Result) => Block | Block[],
): Promise<void> {
  if (wantsJson(options)) return print(asJson(result));
  const paragraphs: string[] = [];
  for (const block of [describe(result)].flat()) {
    if (block) paragraphs.push(typeof block === "string" ? block : await layOut(block));
  }
  print(paragraphs.filter(Boolean).join("\n\n"));
}
