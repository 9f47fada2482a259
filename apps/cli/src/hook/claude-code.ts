import type { Outputs } from "@turngate/web/client/create-client";
import { connect } from "../connection/connect.ts";
import { failureOf } from "../terminal/failure.ts";
import { notify, print } from "../terminal/report.ts";
import { readToolCall } from "./tool-call.ts";

interface HookOptions {
  goal?: string;
  failOpen?: boolean;
  timeout: number;
}

type Answer = Outputs["tool"]["propose"];

/** Claude Code lets a call through on every other code, failures included. */
const blockingExitCode = 2;
const longestTimerMs = 2 ** 31 - 1;

/** The model reads the standard error. */
function block(message: string): void {
  process.exitCode = blockingExitCode;
  notify(message);
}

function explain({ decision: { outcome, reason }, url }: Answer): string {
  if (outcome === "held") {
    return `Turngate is holding this call for a person's review: ${url}\nOnce it is approved, repeat the call with exactly the same input, and it will run once. Do not work around it.`;
  }
  return `Turngate blocked this call. ${reason}\nDo not work around it. Details: ${url}`;
}

function obey(answer: Answer): void {
  const { outcome, reason, turn } = answer.decision;
  if (outcome === "accepted") return;
  block(explain(answer));
  // Ends the host's turn too, or the model would go on spending while each call is refused.
  if (turn.mayContinue) return;
  print(JSON.stringify({ continue: false, stopReason: `Turngate: ${reason} ${answer.url}` }));
}

function fail(error: unknown, { failOpen }: HookOptions): void {
  const { message, httpStatus } = failureOf(error);
  // Revoking an agent must stop it, even where an outage would not.
  if (failOpen && httpStatus !== 401) {
    print(JSON.stringify({ systemMessage: `Turngate did not check this call. ${message}` }));
  } else {
    block(`Turngate could not check this call, so it is blocked. ${message}`);
  }
}

export async function runClaudeCodeHook(options: HookOptions): Promise<void> {
  const deadline = setTimeout(
    () => {
      fail(new Error(`No decision came within ${options.timeout} s.`), options);
      process.exit();
    },
    Math.min(options.timeout * 1_000, longestTimerMs),
  );
  try {
    const call = await readToolCall();
    if (call) obey(await connect().tool.propose.mutate({ ...call, goalId: options.goal }));
  } catch (error) {
    fail(error, options);
  } finally {
    clearTimeout(deadline);
  }
}
