import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { formatBytes } from "@turngate/core/input/limits";
import type { FailureKind, ProviderFailure } from "../providers/failure.ts";
import { killGroup, killTree, memoryBytesOf, treeOf } from "./process-tree.ts";

const watchEveryMs = 200;
const maxProcesses = 256;
/** How long the pipes may stay open after the process has ended. */
const lingerMs = 2_000;

export interface Ending {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** False if the provider's own code never began to run. */
  started: boolean;
  /** Set when we ended it, or could not spawn it. */
  failure: ProviderFailure | undefined;
}

/** A running provider, kept within its memory, and ended together with all that it started. */
export class ProviderProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly pid: number | null;
  /** Settles once the process is gone and its output has been read. It never rejects. */
  readonly ended: Promise<Ending>;
  #failure: ProviderFailure | undefined;
  #exited = false;

  constructor(
    child: ChildProcessWithoutNullStreams,
    memoryBytes: number,
    didStart: () => boolean = (): boolean => true,
  ) {
    ({ stdin: this.stdin, stdout: this.stdout, stderr: this.stderr } = child);
    this.pid = child.pid ?? null;
    // A provider may exit without reading its request. Its ending says all that there is to say.
    child.stdin.on("error", () => undefined);
    const watch = setInterval(() => this.#checkMemory(memoryBytes), watchEveryMs).unref();
    let linger: NodeJS.Timeout | undefined;
    child.on("error", ({ message }) => {
      this.#failure ??= {
        kind: "start_failed",
        happened: "no",
        message: `It could not start: ${message}`,
      };
    });
    child.on("exit", () => {
      this.#exited = true;
      if (this.pid) killGroup(this.pid);
      linger = setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, lingerMs);
    });
    this.ended = new Promise((resolve) => {
      child.on("close", (exitCode, signal) => {
        clearInterval(watch);
        clearTimeout(linger);
        const started = this.pid !== null && (signal !== null || didStart());
        resolve({ exitCode, signal, started, failure: this.#failure });
      });
    });
  }

  /** The first reason given is the one that is reported. */
  kill(kind: FailureKind, message: string): void {
    if (this.#failure) return;
    this.#failure = { kind, message, happened: "unknown" };
    if (this.pid && !this.#exited) killTree(this.pid);
  }

  #checkMemory(memoryBytes: number): void {
    if (!this.pid || this.#exited) return;
    const tree = treeOf(this.pid);
    if (tree.length > maxProcesses) {
      this.kill(
        "memory_exceeded",
        `It started more than ${maxProcesses} processes, and was ended.`,
      );
    } else if (memoryBytesOf(tree) > memoryBytes) {
      const limit = formatBytes(memoryBytes);
      this.kill("memory_exceeded", `It used more than ${limit} of memory, and was ended.`);
    }
  }
}

/** The end of a provider's log, which is where the cause of a crash is. */
function lastWords(output: string): string {
  if (!output) return "";
  return ` It printed: ${output.length > 600 ? `…${output.slice(-600)}` : output}`;
}

/** For a process that ended without doing what it was asked. `output` must be masked already. */
export function failureAt(ending: Ending, output: string): ProviderFailure {
  if (ending.failure) return ending.failure;
  if (!ending.started) {
    return {
      kind: "start_failed",
      happened: "no",
      message: `It could not start.${lastWords(output)}`,
    };
  }
  const how = ending.signal
    ? `was ended by ${ending.signal}`
    : `exited with code ${ending.exitCode}`;
  return { kind: "crashed", happened: "unknown", message: `It ${how}.${lastWords(output)}` };
}
