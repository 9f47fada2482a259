import { createGunzip } from "node:zlib";
import { limits } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";
import { Parser, type ReadEntry } from "tar";
import { type BundleEntry, badBundle } from "./bundle.ts";
import { BundleTally, tooManyBytes } from "./bundle-limits.ts";
import { quotePath, toBundlePath } from "./bundle-path.ts";

/** Headers and padding count too, or an archive of nothing but those would be read for ever. */
const maxTarBytes = limits.bundleBytes + limits.bundleFiles * 4096;

/** Streams an archive's files and links, holding one file at a time. */
export async function* readEntries(archive: Uint8Array): AsyncGenerator<BundleEntry> {
  const tally = new BundleTally();
  const complete: BundleEntry[] = [];
  let sawEnd = false;

  const refuseKind = ({ path, type }: ReadEntry): never => {
    const kind = type === "Link" ? "a hard link (pack with tar --hard-dereference)" : `a ${type}`;
    throw badBundle(`${quotePath(path)} is ${kind}. A bundle holds files and symbolic links.`);
  };
  const take = (entry: ReadEntry): void => {
    const path = toBundlePath(entry.path);
    if (entry.type !== "Directory") tally.add(entry.size);
    if (entry.type === "SymbolicLink") {
      complete.push({ kind: "link", path, target: entry.linkpath ?? "" });
    } else if (entry.type === "File" || entry.type === "OldFile") {
      const chunks: Buffer[] = [];
      const executable = ((entry.mode ?? 0) & 0o100) !== 0;
      entry.on("end", () => complete.push({ kind: "file", path, executable, chunks }));
      entry.on("data", (chunk) => chunks.push(chunk));
    } else if (entry.type !== "Directory") refuseKind(entry);
    entry.resume();
  };

  // The parser is synchronous, so what its listeners throw comes out of `write`.
  const parser = new Parser({ strict: true, zstd: false, onReadEntry: take });
  parser.on("ignoredEntry", refuseKind);
  parser.on("eof", () => {
    sawEnd = true;
  });
  const tar = createGunzip({ chunkSize: 256 * 1024 }).end(archive);
  let tarBytes = 0;
  try {
    for await (const chunk of tar as AsyncIterable<Buffer>) {
      // The parser would inflate a second layer by itself, out of sight of the count below.
      if (tarBytes === 0 && chunk[0] === 0x1f) throw new Error("it is compressed twice");
      tarBytes += chunk.length;
      if (tarBytes > maxTarBytes) throw tooManyBytes();
      if (!sawEnd) parser.write(chunk);
      yield* complete.splice(0);
    }
    if (!sawEnd) throw new Error("it is cut short");
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badBundle(`The bundle is not a readable .tar.gz file: ${(error as Error).message}.`);
  }
}
