import type { Database } from "../connection/database.ts";
import type { Prisma } from "../generated/client.ts";

/** The database itself, or a transaction on it. */
export interface Tables {
  prisma: Prisma.TransactionClient;
}

/**
 * Changes to the team happen one at a time across all servers. They are rare, and rules that span
 * rows, such as "one admin remains", then need no more than a read before the write.
 */
export function inTeamTransaction<Result>(
  db: Database,
  work: (tables: Tables) => Promise<Result>,
): Promise<Result> {
  return db.prisma.$transaction(async (prisma) => {
    await prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('turngate team'))`;
    return work({ prisma });
  });
}
