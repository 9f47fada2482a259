import { formatBytes, limits } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";
import { text } from "@turngate/core/input/text";
import { decodeText } from "@turngate/core/manifest/decode-text";
import { schemaFilesOf } from "@turngate/core/manifest/load-schemas";
import { manifestFileName } from "@turngate/core/manifest/manifest";
import { type ManifestReading, readManifest } from "@turngate/core/manifest/read-manifest";
import type { NewBundle } from "@turngate/db/extensions/change-store";
import type { Bundle } from "@turngate/execution/bundle/bundle";
import { checkSchemas } from "@turngate/execution/bundle/check-schemas";
import { inspectArchive, readBundleFiles } from "@turngate/execution/bundle/inspect-archive";
import { packFiles } from "@turngate/execution/bundle/pack-files";
import { z } from "zod";

// A search for one stray character, since a grouped pattern would overflow on 200 MiB.
const base64 = z
  .string()
  .refine((value) => !/[^A-Za-z0-9+/=\r\n]/.test(value), "Must be base64")
  .transform((value) => Buffer.from(value, "base64"));

const file = z.strictObject({
  path: text(4_096),
  base64,
  executable: z.boolean().optional(),
});

export const bundleInput = z
  .strictObject({
    manifest: z.string().optional(),
    archive: base64.optional(),
    files: z
      .array(z.unknown())
      .max(limits.bundleFiles, `A bundle may hold ${limits.bundleFiles} files at most`)
      .pipe(z.array(file))
      .optional(),
  })
  .refine(
    (bundle) => Object.values(bundle).filter((form) => form !== undefined).length === 1,
    "Give exactly one of manifest, archive and files",
  );
export type BundleInput = z.infer<typeof bundleInput>;

export interface ReadBundle extends NewBundle {
  revision: string;
  reading: ManifestReading;
}

/** A browser names each file of a chosen folder with that folder in front. */
function withoutTopFolder<File extends { path: string }>(files: File[]): File[] {
  const top = `${files[0]?.path.split("/")[0]}/`;
  // These are no folder's name: left in place, they are refused as leaving the bundle.
  if (top === "/" || top === "../") return files;
  if (!files.every(({ path }) => path.startsWith(top))) return files;
  return files.map((file) => ({ ...file, path: file.path.slice(top.length) }));
}

function pack({ manifest = "", archive, files }: BundleInput): Promise<Bundle> {
  if (archive) return inspectArchive(archive);
  if (files) {
    return packFiles(withoutTopFolder(files).map((file) => ({ ...file, content: file.base64 })));
  }
  if (manifest.length > limits.manifestBytes) {
    const message = `The manifest is past the limit of ${formatBytes(limits.manifestBytes)}.`;
    throw Refusal.at("bundle.manifest", "too_large", message);
  }
  return packFiles([{ path: manifestFileName, content: manifest }]);
}

async function readWithSchemas({ manifest: source, archive }: Bundle): Promise<ManifestReading> {
  const alone = readManifest(source);
  if (!alone.ok) return alone;
  const files = await readBundleFiles(archive, schemaFilesOf(alone.manifest));
  return checkSchemas(readManifest(source, { readFile: (path) => files.get(path) }));
}

/** Works in memory: it stores nothing and starts nothing. */
export async function readBundle(input: BundleInput): Promise<ReadBundle> {
  const bundle = await pack(input);
  const { revision, archive, fileCount, unpackedBytes } = bundle;
  const reading = await readWithSchemas(bundle);
  const manifestText = decodeText(bundle.manifest) ?? "";
  return { revision, archive, fileCount, unpackedBytes, manifestText, reading };
}
