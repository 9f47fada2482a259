import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { formatBytes, limits } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";
import { schemaFilesOf } from "@turngate/core/manifest/load-schemas";
import { type Manifest, manifestFileName } from "@turngate/core/manifest/manifest";
import type { ManifestReading } from "@turngate/core/manifest/read-manifest";
import type { Bundle } from "@turngate/execution/bundle/bundle";
import { packFiles } from "@turngate/execution/bundle/pack-files";
import { type PackProgress, packFolder } from "@turngate/execution/bundle/pack-folder";
import { readFolderManifest } from "@turngate/execution/bundle/read-folder-manifest";
import { readText } from "../files/read-text.ts";
import { notify } from "../terminal/report.ts";

/** An extension on the author's own disk. */
export interface LocalExtension {
  file: string;
  folder: string;
  source: string;
  reading: ManifestReading;
}

const largeBundle = { bytes: 10 * 1024 * 1024, files: 1_000 };

/** Takes the manifest, or the folder that holds it. */
export async function openManifest(path: string): Promise<LocalExtension> {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const file = isFolder ? join(path, manifestFileName) : path;
  const source = await readText(file, limits.manifestBytes);
  const folder = dirname(file);
  return { file, folder, source, reading: readFolderManifest(source, folder) };
}

export function requireManifest({ reading }: LocalExtension): Manifest {
  if (!reading.ok) throw Refusal.invalid(reading.problems);
  return reading.manifest;
}

function progressPrinter(): (progress: PackProgress) => void {
  let shownQuarters = -1;
  return ({ packedFiles, packedBytes, totalFiles, totalBytes }) => {
    if (totalBytes < largeBundle.bytes && totalFiles < largeBundle.files) return;
    const quarters = Math.floor(2 * (packedFiles / totalFiles + packedBytes / (totalBytes || 1)));
    if (quarters === shownQuarters) return;
    shownQuarters = quarters;
    notify(
      `Packed ${packedFiles} of ${totalFiles} files, ${formatBytes(packedBytes)} of ${formatBytes(totalBytes)}`,
    );
  };
}

/**
 * Packs the manifest's folder. A manifest with no code, or one that is only being declared under a
 * name of its own, may lie among unrelated files: then only it and its schemas are sent.
 */
export async function packExtension(
  extension: LocalExtension,
  isDeclaring: boolean = false,
): Promise<Bundle> {
  const { file, folder, source } = extension;
  const manifest = requireManifest(extension);
  const { runtime } = manifest;
  const hasCode = runtime !== null && runtime.kind !== "remote-mcp";
  const isLoose = file === "-" || (isDeclaring && basename(file) !== manifestFileName);
  if (hasCode && !isLoose)
    return packFolder(folder, { manifestFile: file, onProgress: progressPrinter() });
  return packFiles([
    { path: manifestFileName, content: source },
    ...schemaFilesOf(manifest).map((path) => ({ path, content: readFileSync(join(folder, path)) })),
  ]);
}
