import type { Command } from "commander";
import { addVerb } from "../terminal/verb.ts";

const settingsHelp = `
Set by variables: PORT (4700), TURNGATE_HOST (127.0.0.1), TURNGATE_URL, TURNGATE_DATA_DIR
(~/.turngate), DATABASE_URL (unset: the embedded database) and TURNGATE_SECRET.`;

// Each verb is imported only when it runs, so that the others never load the server.
export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("Run the server: dashboard, API and MCP endpoint")
    .option("--no-dashboard", "serve the API alone")
    .addHelpText("after", settingsHelp)
    .action(async (options) => (await import("./serve.ts")).serve(options));

  program
    .command("worker")
    .description("Run providers and send notifications, for the servers on DATABASE_URL")
    .action(async () => (await import("./worker.ts")).work());

  program
    .command("demo")
    .description("Start a throw-away instance, and have scripted agents work on a goal")
    .action(async () => (await import("./demo.ts")).demo());

  addVerb(
    program,
    "backup [file]",
    "Save one consistent archive of a running server (needs an admin's token)",
    "turngate backup nightly.backup",
    "turngate backup --direct",
  )
    .option("--direct", "read DATABASE_URL, or the embedded database of a stopped server")
    .action(async (file, options) => (await import("./backup.ts")).backUp(file, options));

  addVerb(
    program,
    "restore <file>",
    "Load a backup into an empty database, before a server has started on it",
    "TURNGATE_DATA_DIR=~/turngate-restored turngate restore nightly.backup",
    "DATABASE_URL=postgres://turngate@db.example.com/turngate turngate restore nightly.backup",
  ).action(async (file, options) => (await import("./restore.ts")).restore(file, options));
}
