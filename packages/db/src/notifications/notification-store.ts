import { type Page, toPage } from "@turngate/core/input/page";
import { numericCursor } from "@turngate/core/input/refusal";
import type { Notification, NotificationQuery } from "@turngate/core/notifications/channel";
import type { Database } from "../connection/database.ts";
import type { Prisma } from "../generated/client.ts";

const include = { channel: { select: { name: true } } } as const;
type Row = Prisma.NotificationGetPayload<{ include: typeof include }>;

function toNotification(row: Row, publicUrl: string): Notification {
  return {
    id: row.id,
    channelId: row.channelId,
    channelName: row.channel.name,
    type: row.type as Notification["type"],
    title: row.title,
    text: row.text,
    link: publicUrl + row.path,
    status: row.status as Notification["status"],
    attempts: row.attempts,
    createdAt: row.createdAt.toISOString(),
    lastAttemptAt: row.lastAttemptAt?.toISOString() ?? null,
    nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
    responseStatus: row.responseStatus,
    error: row.error,
  };
}

export async function findNotification(
  db: Database,
  id: string,
  publicUrl: string,
): Promise<Notification | null> {
  const row = await db.prisma.notification.findUnique({ where: { id }, include });
  return row && toNotification(row, publicUrl);
}

export async function findNotifications(
  db: Database,
  { cursor, limit, ...filter }: NotificationQuery,
  publicUrl: string,
): Promise<Page<Notification>> {
  const rows = await db.prisma.notification.findMany({
    where: { ...filter, number: { lt: numericCursor(cursor) } },
    include,
    orderBy: { number: "desc" },
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, ({ number }) => number);
  return { items: items.map((row) => toNotification(row, publicUrl)), nextCursor };
}

export async function deleteNotificationsOlderThan(db: Database, days: number): Promise<void> {
  await db.pool.query(
    `DELETE FROM notification WHERE "createdAt" < now() - make_interval(days => $1)`,
    [days],
  );
}

export interface LedgerHead {
  id: string;
  sequence: number;
  hash: string;
}

export function findLedgerHeads(db: Database): Promise<LedgerHead[]> {
  return db.prisma.goal.findMany({
    where: { sequence: { gt: 0 } },
    select: { id: true, sequence: true, hash: true },
    orderBy: { id: "asc" },
  });
}
