import type { Manifest } from "@turngate/core/manifest/manifest";
import type { Database } from "../connection/database.ts";

export interface RevisionKey {
  extensionId: string;
  revision: string;
}

export interface KeptRevision {
  revision: string;
  version: string;
  fileCount: number;
  unpackedBytes: number;
  addedBy: string;
  addedAt: string;
  activatedAt: string;
}

/** The most recently active first. */
export async function findRevisions(db: Database, extensionId: string): Promise<KeptRevision[]> {
  const rows = await db.prisma.extensionRevision.findMany({
    where: { extensionId },
    omit: { extensionId: true, manifest: true, manifestText: true },
    orderBy: { activatedAt: "desc" },
  });
  return rows.map((row) => ({
    ...row,
    addedAt: row.addedAt.toISOString(),
    activatedAt: row.activatedAt.toISOString(),
  }));
}

export async function findManifest(db: Database, key: RevisionKey): Promise<Manifest | undefined> {
  const row = await db.prisma.extensionRevision.findUnique({
    where: { extensionId_revision: key },
    select: { manifest: true },
  });
  return row?.manifest as Manifest | undefined;
}

export async function findManifestText(db: Database, key: RevisionKey): Promise<string> {
  const row = await db.prisma.extensionRevision.findUnique({
    where: { extensionId_revision: key },
    select: { manifestText: true },
  });
  return row?.manifestText ?? "";
}

export async function findArchive(db: Database, key: RevisionKey): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  for (;;) {
    const where = { extensionId_revision_position: { ...key, position: parts.length } };
    const part = await db.prisma.bundlePart.findUnique({ where });
    if (!part) return Buffer.concat(parts);
    parts.push(part.bytes);
  }
}

export async function findKeptDigests(db: Database): Promise<string[]> {
  const rows = await db.prisma.extensionRevision.findMany({ select: { revision: true } });
  return rows.map(({ revision }) => revision);
}
