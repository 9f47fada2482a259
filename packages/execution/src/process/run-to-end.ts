import type { Readable } from "node:stream";
import { formatBytes, limits } from "@turngate/core/input/limits";
import type { Ending, ProviderProcess } from "../sandbox/provider-process.ts";

export interface Finished extends Ending {
  stdout: Buffer;
  stderr: string;
}

export const streamLimit = formatBytes(limits.providerStreamBytes);

export const stoppedMessage = "The extension was stopped while it was running.";

export function timeoutMessage(seconds: number): string {
  return `It did not answer within ${seconds} s. If it needs longer, raise runtime.timeout_seconds.`;
}

/** A stream that overflows is dropped whole, since its cut could fall inside a secret. */
function collect(stream: Readable, onOverflow: () => void): () => Buffer {
  let chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    chunks.push(chunk);
    if (bytes <= limits.providerStreamBytes) return;
    chunks = [];
    onOverflow();
  });
  return () => Buffer.concat(chunks);
}

/** Gives a process its input and waits for it, within the limits on time and output. */
export async function runToEnd(
  child: ProviderProcess,
  input: string,
  timeoutSeconds: number,
): Promise<Finished> {
  const stdout = collect(child.stdout, () =>
    child.kill(
      "response_too_large",
      `It printed more than ${streamLimit} on stdout, and was ended.`,
    ),
  );
  const stderr = collect(child.stderr, () =>
    child.kill("stderr_too_large", `It printed more than ${streamLimit} on stderr, and was ended.`),
  );
  const timer = setTimeout(
    () => child.kill("timeout", timeoutMessage(timeoutSeconds)),
    timeoutSeconds * 1000,
  );
  child.stdin.end(input);
  const ending = await child.ended;
  clearTimeout(timer);
  return { ...ending, stdout: stdout(), stderr: stderr().toString() };
}
