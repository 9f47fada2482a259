import type { Sql } from "../connection/database.ts";

export type Channel = "mcp" | "hook" | "export";

export interface Contact {
  agentId: string;
  channel: Channel;
  problem: string | null;
}

export async function saveContact(sql: Sql, contact: Contact): Promise<void> {
  await sql.query(
    `INSERT INTO agent_contact ("agentId", channel, problem, "heardAt") VALUES ($1, $2, $3, now())
     ON CONFLICT ("agentId", channel)
     DO UPDATE SET "heardAt" = excluded."heardAt", problem = excluded.problem`,
    [contact.agentId, contact.channel, contact.problem],
  );
}

export async function findContacts(
  sql: Sql,
  agentId: string,
): Promise<(Contact & { heardAt: Date })[]> {
  return (await sql.query(`SELECT * FROM agent_contact WHERE "agentId" = $1`, [agentId])).rows;
}
