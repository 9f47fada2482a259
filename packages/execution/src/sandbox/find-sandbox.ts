import { execFile } from "node:child_process";
import { promisify } from "node:util";
import which from "which";
import { bubblewrapArguments } from "./bubblewrap.ts";

export type SandboxStatus = { available: true } | { available: false; reason: string };

export type Sandbox =
  | { available: true; program: string; boundsScratch: boolean }
  | { available: false; reason: string };

const run = promisify(execFile);
const unavailable = (reason: string): Sandbox => ({ available: false, reason });

/** Starts a real sandbox once: an installed bubblewrap is often not allowed to make namespaces. */
export async function findSandbox(searchPath: string, enabled: boolean): Promise<Sandbox> {
  if (!enabled) return unavailable("The sandbox is switched off on this server.");
  if (process.platform !== "linux") return unavailable("The sandbox needs Linux.");
  const program = await which("bwrap", { path: searchPath, nothrow: true });
  if (!program) {
    return unavailable("bubblewrap is not installed. On Debian: apt-get install bubblewrap");
  }
  try {
    const options = { env: {} as NodeJS.ProcessEnv, timeout: 30_000 };
    const boundsScratch = (await run(program, ["--help"], options)).stdout.includes("--size");
    const trial = bubblewrapArguments({ network: false, mounts: [], hidden: [], boundsScratch });
    await run(program, [...trial, "--", "/bin/sh", "-c", ":"], options);
    return { available: true, program, boundsScratch };
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    return unavailable(`bubblewrap cannot run here: ${(stderr || message).trim().split("\n")[0]}`);
  }
}
