import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Refusal } from "@turngate/core/input/refusal";
import { z } from "zod";

// An archive is gzipped JSON, one entry a line: a header, batches of rows, and an end.
// Values are in Postgres's text form, which every version and both kinds of database read alike.

export const archiveFormat = 1;

const headerSchema = z.object({
  entry: z.literal("turngate-backup"),
  format: z.literal(archiveFormat),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  secretFingerprint: z.string(),
  /** Null when the operator keeps the secret. */
  secret: z.string().nullable(),
});

const batchSchema = z.object({
  entry: z.literal("rows"),
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
});

const endSchema = z.object({
  entry: z.literal("end"),
  rowCount: z.int(),
  sequences: z.record(z.string(), z.string()),
});

const bodySchema = z.discriminatedUnion("entry", [batchSchema, endSchema]);
const newerSchema = headerSchema
  .pick({ entry: true })
  .extend({ format: z.int().gt(archiveFormat) });

export type ArchiveHeader = z.infer<typeof headerSchema>;
export type Batch = z.infer<typeof batchSchema>;
export type BodyEntry = z.infer<typeof bodySchema>;

async function* linesOf(path: string): AsyncGenerator<string> {
  const text = pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8");
  let unfinished = "";
  for await (const chunk of text) {
    const [continued, ...others] = (chunk as string).split("\n");
    const lines = [unfinished + continued, ...others];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

function unreadable(path: string, error: unknown, otherwise: string): Refusal {
  const { syscall, code } = error as NodeJS.ErrnoException;
  return new Refusal("invalid", syscall ? `Cannot read ${path} (${code}).` : otherwise);
}

export async function readHeader(path: string): Promise<ArchiveHeader> {
  const notOurs = `${path} is not a Turngate backup. Give the file as "turngate backup" wrote it, still compressed.`;
  let first: unknown;
  try {
    for await (const line of linesOf(path)) {
      first = JSON.parse(line);
      break;
    }
  } catch (error) {
    const isCut = (error as NodeJS.ErrnoException).code !== "Z_DATA_ERROR";
    throw unreadable(path, error, isCut ? damaged(path) : notOurs);
  }
  if (newerSchema.safeParse(first).success) {
    throw new Refusal("conflict", `${path} was made by a newer Turngate. Upgrade this one.`);
  }
  const { data: header } = headerSchema.safeParse(first);
  if (!header) throw new Refusal("invalid", notOurs);
  return header;
}

function damaged(path: string): string {
  return `${path} is damaged or cut short. Copy it again, or use another backup.`;
}

/** Ends without an error only if the archive was whole, so act on it inside a transaction. */
export async function* readBody(path: string): AsyncGenerator<BodyEntry> {
  let rowCount = 0;
  let isWhole = false;
  try {
    const lines = linesOf(path);
    await lines.next();
    for await (const line of lines) {
      const entry = bodySchema.parse(JSON.parse(line));
      if (entry.entry === "rows") rowCount += entry.rows.length;
      isWhole = entry.entry === "end" && entry.rowCount === rowCount;
      yield entry;
    }
  } catch (error) {
    throw unreadable(path, error, damaged(path));
  }
  if (!isWhole) throw new Refusal("invalid", damaged(path));
}
