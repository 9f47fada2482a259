import { lstatSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Refusal } from "@turngate/core/input/refusal";
import {
  nextCommands,
  type ScaffoldRequest,
  scaffold,
} from "@turngate/execution/scaffold/scaffold";
import { writeFiles } from "@turngate/execution/scaffold/write-files";
import { type FormatOptions, report } from "../terminal/report.ts";
import { dryRunNote, section } from "./describe-plan.ts";

interface InitOptions extends FormatOptions, Omit<ScaffoldRequest, "id"> {
  destination?: string;
  execute?: boolean;
}

function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

function initCommand(
  { id, version, language, mcpPackage, mcpUrl }: ScaffoldRequest,
  folder: string,
): string {
  const kind = mcpPackage
    ? ["--mcp-package", mcpPackage]
    : mcpUrl
      ? ["--mcp-url", mcpUrl]
      : ["--language", language];
  const words = [id, "--destination", folder, "--version", version, ...kind, "--execute"];
  return `turngate extension init ${words.map(shellWord).join(" ")}`;
}

async function create(folder: string, files: Record<string, string>): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  await mkdir(folder);
  await writeFiles(folder, files).catch(async (error) => {
    await rm(folder, { recursive: true, force: true });
    throw error;
  });
}

export async function init(id: string, options: InitOptions): Promise<void> {
  const { destination, execute } = options;
  const folder = destination || id;
  const request = { ...options, id };
  const files = scaffold(request);
  if (lstatSync(folder, { throwIfNoEntry: false })) {
    throw Refusal.at(
      "destination",
      "conflict",
      `${folder} exists already. Name a new folder with --destination.`,
    );
  }
  if (execute) await create(folder, files);

  const steps = nextCommands(request, (file) => shellWord(join(folder, file)));
  const result = {
    status: execute ? "created" : "planned",
    files: Object.keys(files),
    nextCommands: execute ? steps : [initCommand(request, folder), ...steps],
  };
  await report(options, result, () => [
    section(`${execute ? "Wrote" : "Would write"} in ${folder}:`, result.files),
    execute ? section("Next:", steps) : dryRunNote(),
  ]);
}
