import { posix } from "node:path";
import { isLeftOut } from "@turngate/core/manifest/left-out";
import type { Bundle } from "./bundle.ts";
import { BundleIndex } from "./bundle-index.ts";
import { packEntries } from "./pack-entries.ts";
import { readEntries } from "./read-entries.ts";

/** Checks an uploaded archive from end to end without writing anything. */
export async function inspectArchive(archive: Uint8Array): Promise<Bundle> {
  const index = new BundleIndex();
  for await (const entry of readEntries(archive)) {
    // Another program made this archive. Packing it again keeps its .env out of the database.
    if (isLeftOut(entry.path)) return packEntries(readEntries(archive));
    index.add(entry);
  }
  return index.finish(Buffer.from(archive.buffer, archive.byteOffset, archive.length));
}

/** The named files, under the spelling that was asked for. A missing one is left out. */
export async function readBundleFiles(
  archive: Uint8Array,
  paths: string[],
): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const wanted = new Map<string, string[]>();
  for (const path of paths) {
    const normal = posix.normalize(path);
    wanted.set(normal, [...(wanted.get(normal) ?? []), path]);
  }
  if (wanted.size === 0) return files;
  for await (const entry of readEntries(archive)) {
    const spellings = wanted.get(entry.path);
    if (!spellings || entry.kind !== "file") continue;
    const content = Buffer.concat(entry.chunks);
    for (const spelling of spellings) files.set(spelling, content);
    wanted.delete(entry.path);
    if (wanted.size === 0) break;
  }
  return files;
}
