import { notify } from "../terminal/report.ts";
import { readText } from "./read-text.ts";

/** From the standard input, less the line break that `echo` and editors add, or an unseen prompt. */
export async function readSecret(prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return (await readText("-")).replace(/[\r\n]+$/, "");
  const { createInterface } = await import("node:readline/promises");
  const { Writable } = await import("node:stream");
  notify(prompt);
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  return terminal.question("").finally(() => terminal.close());
}
