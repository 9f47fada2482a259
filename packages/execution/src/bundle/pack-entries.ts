import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { isLeftOut } from "@turngate/core/manifest/left-out";
import { Header, Pax } from "tar";
import { type Bundle, type BundleEntry, sizeOf } from "./bundle.ts";
import { BundleIndex } from "./bundle-index.ts";

const blockBytes = 512;

/** No owner and no time, so the same content gives the same bytes. */
function* tarBlocks(entry: BundleEntry): Generator<Uint8Array> {
  const { path } = entry;
  const size = sizeOf(entry);
  const linkpath = entry.kind === "link" ? entry.target : undefined;
  const header = new Header({
    path,
    size,
    linkpath,
    type: entry.kind === "link" ? "SymbolicLink" : "File",
    mode: entry.kind === "file" && entry.executable ? 0o755 : 0o644,
    mtime: new Date(0),
  });
  const block = Buffer.alloc(blockBytes);
  if (header.encode(block)) yield new Pax({ path, linkpath }).encode();
  yield block;
  if (entry.kind === "file") yield* entry.chunks;
  yield Buffer.alloc((blockBytes - (size % blockBytes)) % blockBytes);
}

export async function packEntries(
  entries: Iterable<BundleEntry> | AsyncIterable<BundleEntry>,
): Promise<Bundle> {
  const index = new BundleIndex();
  async function* tar(): AsyncGenerator<Uint8Array> {
    for await (const entry of entries) {
      if (isLeftOut(entry.path)) continue;
      index.add(entry);
      yield* tarBlocks(entry);
    }
    yield Buffer.alloc(2 * blockBytes);
  }
  return index.finish(await pipeline(tar, createGzip(), buffer));
}
