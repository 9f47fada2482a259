import { Refusal } from "@turngate/core/input/refusal";

/** An extension's files, checked and ready to store. */
export interface Bundle {
  /** The SHA-256 of paths, contents, links and executable bits. Times and order do not count. */
  revision: string;
  /** A gzipped tar file. */
  archive: Buffer;
  fileCount: number;
  unpackedBytes: number;
  /** The bytes of `extension.toml`. */
  manifest: Buffer;
}

export interface FileEntry {
  kind: "file";
  path: string;
  executable: boolean;
  /** In pieces, so that a large file is never copied whole. */
  chunks: Uint8Array[];
}

export interface LinkEntry {
  kind: "link";
  path: string;
  target: string;
}

/** Folders are implied by what they hold. */
export type BundleEntry = FileEntry | LinkEntry;

export function sizeOf(entry: BundleEntry): number {
  return entry.kind === "file" ? entry.chunks.reduce((sum, { length }) => sum + length, 0) : 0;
}

export function badBundle(message: string): Refusal {
  return Refusal.at("bundle", "invalid", message);
}
