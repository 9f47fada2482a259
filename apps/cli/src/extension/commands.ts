import type { Command } from "commander";

export function addExtensionCommands(program: Command): void {
  program.command("extension").description("Write, install and administer extensions");
}
