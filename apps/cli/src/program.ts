import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addLoginCommands } from "./connection/commands.ts";
import { addExtensionCommands } from "./extension/commands.ts";
import { addServerCommands } from "./server/commands.ts";
import { exitCodes, reportFailure } from "./terminal/failure.ts";
import { type FormatOptions, wantsJson } from "./terminal/report.ts";

const footer = `
Client commands reach the server at TURNGATE_URL with TURNGATE_TOKEN, or as "turngate login" saved.
Exit codes: 0 done; 1 it ran and failed, or was not accepted; 2 refused input or wrong usage.`;

/** Defines every command, and runs none. */
export function buildProgram(): Command {
  const program = new Command("turngate")
    .description("Decide what your team's AI agents may do, and see why something was refused")
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride()
    .addHelpText("after", footer);
  addServerCommands(program.commandsGroup("Server:"));
  addLoginCommands(program.commandsGroup("Client:"));
  addExtensionCommands(program);
  return program;
}

export async function run(argv: string[]): Promise<void> {
  let format: FormatOptions = {};
  const program = buildProgram().hook("preAction", (_program, verb) => {
    format = verb.opts();
  });
  try {
    await program.parseAsync(argv);
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    if (!(error instanceof CommanderError)) reportFailure(error, wantsJson(format));
    else if (error.exitCode !== 0) process.exitCode = exitCodes.refused;
  }
}
