import type { Problem } from "@turngate/core/input/problem";
import { registrationProblems } from "@turngate/core/lifecycle/check-neighbours";
import { whyOnlyDeclarable } from "@turngate/core/lifecycle/next-state";
import type { Context } from "../instance/control.ts";
import { loadSurroundings } from "./prepare-change.ts";
import { type BundleInput, readBundle } from "./read-bundle.ts";

export interface Validation {
  ok: boolean;
  problems: Problem[];
  warnings: Problem[];
  /** These three are null when the manifest cannot be read. */
  id: string | null;
  version: string | null;
  /** The verb that takes this bundle furthest. */
  action: "declare" | "install" | "upgrade" | null;
}

/** Checks a bundle by itself, and against what this instance already holds. */
export async function validateExtension(
  { control }: Context,
  { bundle }: { bundle: BundleInput },
): Promise<Validation> {
  const { manifest, ...reading } = (await readBundle(bundle)).reading;
  if (!manifest) return { ...reading, id: null, version: null, action: null };
  const { id, version } = manifest;
  const problems = registrationProblems(manifest, await loadSurroundings(control, id));
  const isInstalled = control.extensions.catalog().extensions.get(id)?.installed;
  const action = isInstalled ? "upgrade" : whyOnlyDeclarable(manifest) ? "declare" : "install";
  return { ok: problems.length === 0, problems, warnings: reading.warnings, id, version, action };
}
