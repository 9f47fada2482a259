import type { Database } from "../connection/database.ts";

export interface NewRun {
  extensionId: string;
  revision: string;
  kind: "doctor" | "run";
  /** Null for a scheduled doctor. */
  by: string | null;
  ok: boolean;
  durationMs: number;
  output: string;
  error: string | null;
}

export interface RecentRun extends NewRun {
  id: number;
  at: string;
}

/** Of each kind, for each extension. */
export const keptRuns = 20;

export async function insertRun(db: Database, run: NewRun): Promise<void> {
  const where = { extensionId: run.extensionId, kind: run.kind };
  await db.prisma.extensionRun.createMany({ data: run });
  const firstSurplus = await db.prisma.extensionRun.findFirst({
    where,
    select: { id: true },
    orderBy: { id: "desc" },
    skip: keptRuns,
  });
  if (!firstSurplus) return;
  await db.prisma.extensionRun.deleteMany({ where: { ...where, id: { lte: firstSurplus.id } } });
}

/** Newest first. */
export async function findRuns(db: Database, extensionId: string): Promise<RecentRun[]> {
  const rows = await db.prisma.extensionRun.findMany({
    where: { extensionId },
    orderBy: { id: "desc" },
  });
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }) as RecentRun);
}
