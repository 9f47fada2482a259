import { type Command, InvalidArgumentError, Option } from "commander";

/** Adds a command that prints a result, so that all of them take the same format flags. */
export function addVerb(
  parent: Command,
  usage: string,
  description: string,
  ...examples: string[]
): Command {
  const verb = parent
    .command(usage)
    .description(description)
    .option("--json", "print the result as JSON")
    .addOption(new Option("--format <format>", "how to print it").choices(["table", "json"]));
  if (examples.length === 0) return verb;
  const lines = examples.map((example) => `  ${example}`);
  return verb.addHelpText("after", ["\nExamples:", ...lines].join("\n"));
}

/** Parses a flag's value. */
export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(value);
}
