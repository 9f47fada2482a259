import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

// Turborepo looks for pnpm on the path, from each package's folder.
const programs = fileURLToPath(new URL("../../node_modules/.bin", import.meta.url));
process.env.PATH = `${programs}${delimiter}${process.env.PATH}`;

// Settings of the npm that called us, such as `--global` or `--dry-run`, are not meant for pnpm.
const callersSetting =
  /^npm_config_(global|global_prefix|location|prefix|force|dry_run|omit|include|json|package_lock|save|user_agent)$/i;

const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !callersSetting.test(name))),
  CHECKPOINT_DISABLE: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Runs a program to its end, passing signals on. If it fails, so does this process. */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { stdio: "inherit", env: environment, ...options });
  const signals = ["SIGINT", "SIGTERM"];
  const passOn = (signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, passOn);
  const [code] = await once(child, "exit");
  for (const signal of signals) process.off(signal, passOn);
  if (code !== 0 || child.killed) process.exit(code ?? 1);
}

/** For steps of the build, which leave stdout to the result, as `npm pack --json` needs. */
export const toStderr = { stdio: ["ignore", 2, 2] };

/** npm passes a signal to its shell, and Debian's sh then dies without passing it on. */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
