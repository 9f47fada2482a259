import { cliFor } from "../../support/cli.ts";

/** Runs a verb that takes a server's own variables, whatever its exit code. */
export const runCli = (args, environment) => cliFor("", "")(args, { env: environment });
