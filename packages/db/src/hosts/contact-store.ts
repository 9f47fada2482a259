import type { Sql } from "../connection/database.ts";

export type Channel = "mcp" | "hook" | "export";

export async function saveContact(sql: Sql, agentId: string, channel: Channel): Promise<void> {
  await sql.query(
    `INSERT INTO agent_contact ("agentId", channel, "heardAt") VALUES ($1, $2, now())
     ON CONFLICT ("agentId", channel) DO UPDATE SET "heardAt" = excluded."heardAt"`,
    [agentId, channel],
  );
}

export async function findContacts(
  sql: Sql,
  agentId: string,
): Promise<Record<Channel, string | null>> {
  const { rows } = await sql.query<{ channel: Channel; heardAt: Date }>(
    `SELECT channel, "heardAt" FROM agent_contact WHERE "agentId" = $1`,
    [agentId],
  );
  const heardOn = (channel: Channel): string | null =>
    rows.find((row) => row.channel === channel)?.heardAt.toISOString() ?? null;
  return { mcp: heardOn("mcp"), hook: heardOn("hook"), export: heardOn("export") };
}
