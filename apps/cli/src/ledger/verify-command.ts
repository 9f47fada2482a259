import { type Command, InvalidArgumentError } from "commander";
import { connect } from "../connection/connect.ts";
import { markFailed } from "../terminal/failure.ts";
import { type FormatOptions, report } from "../terminal/report.ts";
import { addVerb } from "../terminal/verb.ts";
import { goalOption } from "./flags.ts";

interface Head {
  sequence: number;
  hash: string;
}

function parseHead(value: string): Head {
  const [, sequence, hash] = /^(\d{1,10}):([0-9a-f]{64})$/.exec(value.trim()) ?? [];
  if (!hash) throw new InvalidArgumentError("It must be SEQUENCE:HASH, as an earlier run printed.");
  return { sequence: Number(sequence), hash };
}

export function addLedgerCommands(program: Command): void {
  addVerb(
    program.command("ledger").description("Check that a goal's history is intact"),
    "verify",
    "Recompute the hash chain, and compare the stored state with it",
    "turngate ledger verify --goal shop",
  )
    .addOption(goalOption())
    .option(
      "--head <sequence:hash>",
      "an earlier head, to detect a ledger that was cut or rewritten",
      parseHead,
    )
    .action(async (options: FormatOptions & { goal: string; head?: Head }) => {
      const result = await connect().ledger.verify.query({
        goalId: options.goal,
        head: options.head,
      });
      await report(options, result, ({ ok, head, firstBadSequence, problem }) =>
        ok
          ? `The ledger of ${options.goal} is intact. Keep its head elsewhere, for --head:\n${head.sequence}:${head.hash}`
          : `The ledger of ${options.goal} fails at decision ${firstBadSequence}. ${problem}`,
      );
      if (!result.ok) markFailed();
    });
}
