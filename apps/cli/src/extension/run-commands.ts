import type { Outputs } from "@turngate/web/client/create-client";
import type { Command } from "commander";
import { connect } from "../connection/connect.ts";
import { readJson } from "../files/read-document.ts";
import { markFailed } from "../terminal/failure.ts";
import { oneLine } from "../terminal/harmless.ts";
import { asJson, type Block, type FormatOptions, report } from "../terminal/report.ts";
import { addVerb } from "../terminal/verb.ts";
import { dryRunNote, section } from "./describe-plan.ts";

interface RunOptions extends FormatOptions {
  inputJson: string;
  execute?: boolean;
}

type Run = Outputs["extension"]["run"];

function describeRun({ executed, summary, result, output, error }: Run): Block[] {
  if (!executed) return [oneLine(summary), dryRunNote()];
  return [
    result !== undefined && asJson(result),
    section("It printed:", output ? output.split("\n") : []),
    error
      ? oneLine(`It failed (${error.kind}). ${error.message}`)
      : result === undefined && "It is healthy.",
  ];
}

async function reportRun(options: FormatOptions, run: Run): Promise<void> {
  await report(options, run, describeRun);
  if (run.ok === false) markFailed();
}

export function addRunCommands(extension: Command): void {
  const executeFlag = ["--execute", "run it; without this, only say what would run"] as const;

  addVerb(extension, "doctor <id>", "Run its health check now")
    .option(...executeFlag)
    .action(async (id: string, options: RunOptions) =>
      reportRun(options, await connect().extension.doctor.mutate({ id, execute: options.execute })),
    );

  addVerb(
    extension,
    "run <id>",
    "Send one request straight to an extension that only reads",
    "turngate extension run tide_gauge --input-json tide_gauge/examples/request.json --execute",
  )
    .requiredOption("--input-json <file>", 'the request, or "-" for stdin')
    .option(...executeFlag)
    .action(async (id: string, options: RunOptions) => {
      const input = await readJson(options.inputJson);
      await reportRun(
        options,
        await connect().extension.run.mutate({ id, input, execute: options.execute }),
      );
    });
}
