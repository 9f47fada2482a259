import { formatBytes, limits } from "@turngate/core/input/limits";
import { isLeftOut } from "@turngate/core/manifest/left-out";
import { manifestFileName } from "@turngate/core/manifest/manifest";
import { formatCount } from "../../../ui/format.ts";
import type { Inputs } from "../../api/trpc.ts";

export type Bundle = Inputs["extension"]["validate"]["bundle"];

/** What a person gave: pasted text, a manifest file, or a folder's files. */
export type Upload = { text: string } | { manifest: File } | { folder: File[] };

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/** A browser does not tell a file's mode, so scripts and Linux programs are known by their start. */
const looksExecutable = (base64: string): boolean => /^(#!|.ELF)/.test(atob(base64.slice(0, 8)));

const pathInFolder = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, "");

function requireWithinLimits(files: File[]): void {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length <= limits.bundleFiles && bytes <= limits.bundleBytes) return;
  const has = `${formatCount(files.length)} files and ${formatBytes(bytes)}`;
  const limit = `${formatCount(limits.bundleFiles)} files and ${formatBytes(limits.bundleBytes)}`;
  throw new Error(`The folder has ${has}, and the limit is ${limit}.`);
}

async function readFolder(all: File[], onProgress: (share: number) => void): Promise<Bundle> {
  // Left out here, so that .env files never leave this machine.
  const chosen = all.filter((file) => !isLeftOut(pathInFolder(file)));
  if (!chosen.some((file) => pathInFolder(file) === manifestFileName)) {
    throw new Error(`The folder has no ${manifestFileName}. Choose the one that holds it.`);
  }
  requireWithinLimits(chosen);
  const files: NonNullable<Bundle["files"]> = [];
  for (const file of chosen) {
    const base64 = await toBase64(file);
    files.push({ path: pathInFolder(file), base64, executable: looksExecutable(base64) });
    onProgress(files.length / chosen.length);
  }
  return { files };
}

export async function readUpload(
  upload: Upload,
  onProgress: (share: number) => void,
): Promise<Bundle> {
  if ("text" in upload) return { manifest: upload.text };
  if ("folder" in upload) return readFolder(upload.folder, onProgress);
  const { manifest } = upload;
  if (manifest.size > limits.manifestBytes) {
    const limit = formatBytes(limits.manifestBytes);
    throw new Error(
      `${manifest.name} has ${formatBytes(manifest.size)}; a manifest may have ${limit}.`,
    );
  }
  // As bytes, so that the server can name a wrong encoding.
  return { files: [{ path: manifestFileName, base64: await toBase64(manifest) }] };
}
