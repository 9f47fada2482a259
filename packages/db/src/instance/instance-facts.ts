import type { Database } from "../connection/database.ts";

/** Stores `value` unless the fact is already set, and returns the one that stands. */
export async function settleFact(db: Database, name: string, value: string): Promise<string> {
  await db.prisma.instanceFact.createMany({ data: [{ name, value }], skipDuplicates: true });
  return (await db.prisma.instanceFact.findUniqueOrThrow({ where: { name } })).value;
}
