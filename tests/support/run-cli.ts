import { execa } from "execa";
import { cliPath } from "./server-process.ts";

/** Runs the built command to its end, whatever its exit code. */
export function runCli(args, environment = {}, options = {}) {
  return execa(process.execPath, [cliPath, ...args], {
    env: environment,
    reject: false,
    ...options,
  });
}
