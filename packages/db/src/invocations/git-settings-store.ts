import type { Database } from "../connection/database.ts";

export interface StoredGitSettings {
  sealedToken: string | null;
  apiUrl: string;
  repositories: string[];
  updatedAt: Date;
  updatedBy: string;
}

const id = "git";

export function findGitSettings(db: Database): Promise<StoredGitSettings | null> {
  return db.prisma.gitSettings.findUnique({ where: { id } });
}

export async function saveGitSettings(
  db: Database,
  settings: Omit<StoredGitSettings, "updatedAt">,
): Promise<void> {
  await db.prisma.gitSettings.upsert({
    where: { id },
    create: { id, ...settings },
    update: settings,
  });
}
