import type { Bundle, BundleEntry } from "./bundle.ts";
import { toBundlePath } from "./bundle-path.ts";
import { packEntries } from "./pack-entries.ts";

export interface BundleFile {
  path: string;
  content: string | Uint8Array;
  executable?: boolean;
}

/** Packs files that are already in memory, such as a pasted manifest or a browser's upload. */
export async function packFiles(files: BundleFile[]): Promise<Bundle> {
  const entries = files.map(
    ({ path, content, executable = false }): BundleEntry => ({
      kind: "file",
      path: toBundlePath(path),
      executable,
      chunks: [typeof content === "string" ? Buffer.from(content) : content],
    }),
  );
  return packEntries(entries);
}
