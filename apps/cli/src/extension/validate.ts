import { describeProblems, type Problem } from "@turngate/core/input/problem";
import { Refusal } from "@turngate/core/input/refusal";
import type { Manifest } from "@turngate/core/manifest/manifest";
import type { ManifestReading } from "@turngate/core/manifest/read-manifest";
import { checkSchemas } from "@turngate/execution/bundle/check-schemas";
import { exitCodes } from "../terminal/failure.ts";
import { oneLine } from "../terminal/harmless.ts";
import { type FormatOptions, report } from "../terminal/report.ts";
import { section } from "./describe-plan.ts";
import { openManifest } from "./local-extension.ts";

async function read(file: string): Promise<ManifestReading> {
  try {
    return checkSchemas((await openManifest(file)).reading);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, problems: error.problems, warnings: [] };
  }
}

function describeManifest({ id, version, capabilities }: Manifest): string {
  const declared = capabilities.map(({ id, operations }) =>
    operations.length > 0
      ? `${id} (${operations.map((operation) => operation.id).join(", ")})`
      : id,
  );
  return oneLine(`${id} ${version} is valid. Capabilities: ${declared.join(", ") || "none"}.`);
}

export async function validate(file: string, options: FormatOptions): Promise<void> {
  const { ok, manifest, problems, warnings } = await read(file);
  const lines = (list: Problem[]): string[] => list.map((problem) => describeProblems([problem]));
  await report(options, { ok, problems, warnings }, () => [
    manifest ? describeManifest(manifest) : section("The manifest is not valid:", lines(problems)),
    section("Warnings:", lines(warnings)),
  ]);
  if (!ok) process.exitCode = exitCodes.refused;
}
