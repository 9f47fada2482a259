#!/usr/bin/env node
import { Command } from "commander";
import { addServerCommands } from "./server/commands.ts";

const program = new Command("turngate");
addServerCommands(program);
await program.parseAsync();
