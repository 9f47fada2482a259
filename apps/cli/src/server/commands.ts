import type { Command } from "commander";

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("Run the server: dashboard, API and MCP endpoint")
    .option("--no-dashboard", "serve the API alone")
    .action(async (options) => (await import("./serve.ts")).serve(options));
}
