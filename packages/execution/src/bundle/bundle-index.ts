import { createHash } from "node:crypto";
import { posix } from "node:path";
import { formatBytes, limits } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";
import { decodeText } from "@turngate/core/manifest/decode-text";
import { manifestFileName } from "@turngate/core/manifest/manifest";
import { type Bundle, type BundleEntry, badBundle, type FileEntry, sizeOf } from "./bundle.ts";
import { BundleTally, bundleTooLarge } from "./bundle-limits.ts";
import { leavesBundle, quotePath } from "./bundle-path.ts";

function fingerprint(entry: BundleEntry): string {
  if (entry.kind === "link") return `link ${entry.target}`;
  const hash = createHash("sha256");
  for (const chunk of entry.chunks) hash.update(chunk);
  return `${entry.executable ? "program" : "file"} ${hash.digest("hex")}`;
}

/** Sees each entry once and keeps no content. Packing, inspecting and unpacking all pass here. */
export class BundleIndex {
  readonly #tally = new BundleTally();
  readonly #fingerprints = new Map<string, string>();
  readonly #links = new Map<string, string>();
  readonly #folders = new Set<string>(["."]);
  #manifest: Buffer | undefined;

  add(entry: BundleEntry): void {
    const { path } = entry;
    this.#tally.add(sizeOf(entry));
    if (path === "") throw badBundle("A file in the bundle has no name.");
    if (this.#fingerprints.has(path) || this.#folders.has(path)) {
      throw badBundle(`The bundle holds ${quotePath(path)} twice.`);
    }
    this.#addFolder(posix.dirname(path));
    if (entry.kind === "link") this.#links.set(path, entry.target);
    const isManifest = entry.kind === "file" && path === manifestFileName;
    this.#fingerprints.set(path, fingerprint(isManifest ? this.#keepManifest(entry) : entry));
  }

  finish(archive: Buffer): Bundle {
    for (const [path, target] of this.#links) {
      if (!leavesBundle(path, this.#links)) continue;
      throw badBundle(
        `The link ${quotePath(path)} points to ${quotePath(target)}, which is not inside the extension's folder. Replace it with a copy, or remove it.`,
      );
    }
    if (!this.#manifest) throw badBundle(`The bundle has no ${manifestFileName} at its top.`);
    const hash = createHash("sha256");
    for (const path of [...this.#fingerprints.keys()].sort()) {
      hash.update(`${path}\0${this.#fingerprints.get(path)}\0`);
    }
    const { fileCount, unpackedBytes } = this.#tally;
    const revision = hash.digest("hex");
    return { revision, archive, fileCount, unpackedBytes, manifest: this.#manifest };
  }

  #addFolder(folder: string): void {
    if (this.#folders.has(folder)) return;
    if (this.#fingerprints.has(folder)) {
      throw badBundle(`The bundle holds ${quotePath(folder)} both as a folder and as a file.`);
    }
    if (this.#folders.add(folder).size > limits.bundleFiles) {
      throw bundleTooLarge(`${limits.bundleFiles.toLocaleString("en-US")} folders`);
    }
    this.#addFolder(posix.dirname(folder));
  }

  /** Gives it back as it is read, so that a byte-order mark or CRLF makes no new revision. */
  #keepManifest(entry: FileEntry): FileEntry {
    if (sizeOf(entry) > limits.manifestBytes) {
      const message = `${manifestFileName} is larger than the limit of ${formatBytes(limits.manifestBytes)}.`;
      throw Refusal.at("manifest", "too_large", message);
    }
    this.#manifest = Buffer.concat(entry.chunks);
    const text = decodeText(this.#manifest);
    return text === undefined ? entry : { ...entry, chunks: [Buffer.from(text)] };
  }
}
