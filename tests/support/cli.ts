import { execa } from "execa";
import { adminToken } from "./client.ts";
import { scratchFolder } from "./databases.ts";
import { cliPath } from "./server-process.ts";

/** Runs the built command against a server, with a saved login of its own. */
export function cliFor(url, token = adminToken, variables = {}) {
  const env = {
    TURNGATE_URL: url,
    TURNGATE_TOKEN: token,
    XDG_CONFIG_HOME: scratchFolder(),
    ...variables,
  };
  const run = (args, options = {}) =>
    execa(process.execPath, [cliPath, ...(Array.isArray(args) ? args : args.split(" "))], {
      reject: false,
      input: "",
      ...options,
      env: { ...env, ...options.env },
    });
  run.json = async (args, options) => JSON.parse((await run(`${args} --json`, options)).stdout);
  return run;
}
