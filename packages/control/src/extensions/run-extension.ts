import { boundedJson, isJsonObject } from "@turngate/core/input/json";
import { limits } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";
import { reference } from "@turngate/core/input/text";
import { unknownExtension } from "@turngate/core/lifecycle/next-state";
import { shortRevision } from "@turngate/core/lifecycle/plan";
import { operationsServedBy } from "@turngate/core/lifecycle/surroundings";
import { type Manifest, operationType } from "@turngate/core/manifest/manifest";
import { ProviderError, type RunReport } from "@turngate/execution/runtime/outcome";
import { z } from "zod";
import type { Catalog, StoredExtension } from "../catalog/catalog.ts";
import type { Context } from "../instance/control.ts";
import { checkHealth, recordRun } from "./check-health.ts";
import { requireInstalled, toRunnable } from "./load-extension.ts";
import { logAction } from "./log-action.ts";

export const examineInput = z.strictObject({ id: reference, execute: z.boolean().default(false) });
export const runInput = examineInput.extend({
  input: boundedJson(limits.providerStreamBytes).refine(isJsonObject, "Must be a JSON object"),
});
type ExamineInput = z.infer<typeof examineInput>;

export interface RunResult extends Partial<Omit<RunReport, "ok">> {
  executed: boolean;
  /** What was run, or would be. */
  summary: string;
  /** Null when nothing ran. */
  ok: boolean | null;
}

interface Errand {
  verb: string;
  /** Followed by the extension's name. */
  phrase: string;
  check?(extension: StoredExtension): void;
  run(extension: StoredExtension): Promise<RunReport>;
}

/** Starts an installed extension's code for an admin; without `execute`, only says that it would. */
async function runErrand(
  context: Context,
  { id, execute }: ExamineInput,
  { verb, phrase, check, run }: Errand,
): Promise<RunResult> {
  async function prepare(): Promise<{ extension: StoredExtension; summary: string }> {
    const extension = await requireInstalled(context.control, id);
    check?.(extension);
    const { manifest, revision } = extension;
    return {
      extension,
      summary: `${phrase} ${id} ${manifest.version} (${shortRevision(revision)}).`,
    };
  }
  if (!execute) return { executed: false, summary: (await prepare()).summary, ok: null };
  return logAction(context, { verb, id }, async (entry) => {
    const { extension, summary } = await prepare();
    const report = await run(extension);
    // A run's error can quote its data, and viewers read the log.
    entry.summary = report.error ? `${summary} It failed: ${report.error.kind}.` : summary;
    entry.outcome = report.ok ? "done" : "failed";
    return { executed: true, summary, ...report };
  });
}

export function writeOperationsOf(manifest: Manifest, { capabilities }: Catalog): string[] {
  return operationsServedBy(manifest, (id) => capabilities.get(id))
    .filter(({ effect }) => effect === "write")
    .map(({ capabilityId, id }) => operationType(capabilityId, id));
}

function requireEnabled({ id, enabled }: StoredExtension): void {
  if (enabled) return;
  const message = `"${id}" is disabled. Enable it with: turngate extension enable ${id} --execute`;
  throw Refusal.at("id", "conflict", message);
}

export function runDoctor(context: Context, input: ExamineInput): Promise<RunResult> {
  return runErrand(context, input, {
    verb: "doctor",
    phrase: "Run the doctor of",
    async run({ id }) {
      const report = await checkHealth(context.control, id, context.actor.id);
      if (!report) throw unknownExtension(id);
      return report;
    },
  });
}

export function runExtension(
  context: Context,
  { input, ...target }: z.infer<typeof runInput>,
): Promise<RunResult> {
  const { control, actor } = context;
  return runErrand(context, target, {
    verb: "run",
    phrase: "Send the request to",
    check(extension) {
      requireEnabled(extension);
      const [write] = writeOperationsOf(extension.manifest, control.extensions.catalog());
      if (!write) return;
      const message = `"${extension.id}" has write operations, such as ${write}, and a direct run would bypass the kernel. Use: turngate capability invoke`;
      throw Refusal.at("id", "conflict", message);
    },
    async run(extension) {
      const { id: extensionId, revision } = extension;
      const report = await control.extensions.runtime.run(
        await toRunnable(control, extension),
        input,
      );
      await recordRun(control, { extensionId, revision, kind: "run", by: actor.id }, report);
      control.changes.announce("extensions");
      return report;
    },
  });
}

/** Asks an installed MCP server for its tools, and marks those that its manifest declares. */
export function discoverTools(context: Context, input: ExamineInput): Promise<RunResult> {
  const { control } = context;
  return runErrand(context, input, {
    verb: "discover",
    phrase: "List the tools of",
    check({ id, manifest: { runtime } }) {
      if (runtime?.kind === "mcp" || runtime?.kind === "remote-mcp") return;
      throw Refusal.at(
        "id",
        "invalid",
        `"${id}" is not an MCP server, so it has no tools to list.`,
      );
    },
    async run(extension) {
      const operations = extension.manifest.capabilities.flatMap((it) => it.operations);
      const declared = new Set(operations.map(({ tool }) => tool));
      const startedAt = performance.now();
      const timing = (): Pick<RunReport, "output" | "durationMs"> => ({
        output: "",
        durationMs: Math.round(performance.now() - startedAt),
      });
      try {
        const tools = await control.extensions.runtime.discover(
          await toRunnable(control, extension),
        );
        const result = tools.map((tool) => ({ ...tool, declared: declared.has(tool.name) }));
        return { ok: true, result, ...timing() };
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        return { ok: false, error: error.failure, ...timing() };
      }
    },
  });
}
