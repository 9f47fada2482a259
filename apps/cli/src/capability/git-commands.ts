import type { Outputs } from "@turngate/web/client/create-client";
import type { Command } from "commander";
import { connect } from "../connection/connect.ts";
import { readText } from "../files/read-text.ts";
import { type Block, type FormatOptions, report } from "../terminal/report.ts";
import { fields } from "../terminal/table.ts";
import { addVerb } from "../terminal/verb.ts";

interface GitOptions extends FormatOptions {
  tokenFile?: string;
  apiUrl?: string;
  repositories?: string[];
}

function describeSettings(settings: Outputs["git"]["settings"]): Block {
  return fields({
    Ready: settings.ready,
    Token: settings.hasToken ? "set" : "not set",
    API: settings.apiUrl,
    Repositories: settings.repositories.join(", ") || "none",
  });
}

export function addGitCommands(program: Command): void {
  const git = program.command("git").description("Set up the built-in GitHub provider");

  addVerb(git, "show", "Show its settings").action(async (options: FormatOptions) =>
    report(options, await connect().git.settings.query(), describeSettings),
  );

  addVerb(
    git,
    "configure",
    "Change its settings; what is left out keeps its value",
    'turngate git configure --token-file token.txt --repositories acme/shop "acme-labs/*"',
  )
    .option("--token-file <file>", 'a file with the GitHub token, or "-" for stdin')
    .option("--api-url <url>", "the API of GitHub Enterprise")
    .option("--repositories <names...>", "all that agents may use: OWNER/NAME or OWNER/*")
    .action(async ({ tokenFile, apiUrl, repositories, ...format }: GitOptions) => {
      const token = tokenFile && (await readText(tokenFile));
      const settings = await connect().git.configure.mutate({ token, apiUrl, repositories });
      await report(format, settings, describeSettings);
    });
}
