import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { limits } from "@turngate/core/input/limits";
import { isLeftOut } from "@turngate/core/manifest/left-out";
import { type ManifestReading, readManifest } from "@turngate/core/manifest/read-manifest";

/** Reads a manifest with the schemas in its folder, finding just the files that a bundle would hold. */
export function readFolderManifest(source: string | Uint8Array, folder: string): ManifestReading {
  const root = realpathSync(folder);
  const readFile = (path: string): Uint8Array | undefined => {
    try {
      const file = join(root, path);
      if (isLeftOut(path) || realpathSync(file) !== file) return undefined;
      // The reader refuses a large schema by its length alone.
      const isTooLarge = statSync(file).size > limits.payloadBytes;
      return isTooLarge ? new Uint8Array(limits.payloadBytes + 1) : readFileSync(file);
    } catch {
      return undefined;
    }
  };
  return readManifest(source, { readFile });
}
