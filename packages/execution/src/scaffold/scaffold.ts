import { Refusal } from "@turngate/core/input/refusal";
import { manifestFileName } from "@turngate/core/manifest/manifest";
import { readManifest } from "@turngate/core/manifest/read-manifest";
import { mcpPackageStarter, mcpUrlStarter } from "./mcp-starter.ts";
import { processStarter } from "./process-starter.ts";
import { type Identity, quoted, type Starter } from "./starter.ts";

export interface ScaffoldRequest extends Identity {
  language: "node" | "python";
  mcpPackage?: string;
  mcpUrl?: string;
}

const isMcp = ({ mcpPackage, mcpUrl }: ScaffoldRequest): boolean =>
  (mcpPackage ?? mcpUrl) !== undefined;

function titleOf(id: string): string {
  return id
    .replace(/[_-]+/g, " ")
    .trim()
    .replace(/^./, (first) => first.toUpperCase());
}

function manifestOf(request: ScaffoldRequest, { runtime, operations }: Starter): string {
  const { id, version } = request;
  const value = isMcp(request)
    ? "Gives agents the tools of an MCP server."
    : "Counts the words of a text.";
  const text = `[provider]
id = ${quoted(id)}
version = ${quoted(version)}

${runtime}

[[capabilities]]
id = ${quoted(id)}
title = ${quoted(titleOf(id))}
status = "experimental"
user_value = "${value}"
next_real_step = "Describe what this capability does for your team."
real_world_anchor = "Name the system or data that it works on."
entry_command = ${quoted(`turngate capability show ${id}`)}

[[capabilities.implementations]]
protocol = ${quoted(`${id}_v1`)}

${operations}`;
  return `${text.trimEnd()}\n`;
}

/** The steps from new files to a running extension. `pathTo` spells a file of it for a shell. */
export function nextCommands(request: ScaffoldRequest, pathTo: (file: string) => string): string[] {
  const { id, mcpPackage } = request;
  const manifest = `--manifest ${pathTo(manifestFileName)}`;
  const act = "--accept-permissions --execute";
  return [
    ...(mcpPackage ? [`npm install --prefix ${pathTo(".")} --ignore-scripts`] : []),
    ...(isMcp(request) ? [`turngate extension discover ${manifest} ${act}`] : []),
    `turngate extension install ${manifest}`,
    `turngate extension install ${manifest} ${act}`,
    `turngate extension enable ${id} --execute`,
    isMcp(request)
      ? `turngate capability show ${id}`
      : `turngate extension run ${id} --input-json ${pathTo("examples/request.json")} --execute`,
  ];
}

function readmeOf(request: ScaffoldRequest, { guide }: Starter): string {
  const rows = Object.entries({
    [manifestFileName]: "What it offers, and what it may touch",
    ...guide,
  });
  return `# ${titleOf(request.id)}

An extension for Turngate.

| File | Holds |
|---|---|
${rows.map(([file, purpose]) => `| \`${file}\` | ${purpose} |`).join("\n")}

From this folder, as an admin. A command without \`--execute\` only prints its plan.

\`\`\`sh
${nextCommands(request, (file) => file).join("\n")}
\`\`\`

After a change, run \`turngate extension upgrade --manifest ${manifestFileName} --execute\`.
Agents may call it once a goal's policy grants them \`${request.id}.*\`.
`;
}

function starterFor(request: ScaffoldRequest): Starter {
  if (request.mcpPackage !== undefined) return mcpPackageStarter(request.mcpPackage, request);
  if (request.mcpUrl !== undefined) return mcpUrlStarter(request.mcpUrl);
  return processStarter(request.language, request);
}

const argumentAt: Record<string, string> = {
  "provider.id": "id",
  "capabilities.0.id": "id",
  "provider.version": "version",
  "runtime.url": "mcpUrl",
};

/** The files of a new extension, by path. The manifest's own reader judges the arguments. */
export function scaffold(request: ScaffoldRequest): Record<string, string> {
  const starter = starterFor(request);
  const manifest = manifestOf(request, starter);
  const [problem] = readManifest(manifest).problems;
  if (problem)
    throw Refusal.invalid([
      { ...problem, field: argumentAt[problem.field ?? ""] ?? problem.field },
    ]);
  return {
    [manifestFileName]: manifest,
    ...starter.files,
    "README.md": readmeOf(request, starter),
  };
}
