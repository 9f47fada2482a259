import type { NotableEvent } from "@turngate/core/notifications/channel";
import type { Sql } from "@turngate/db/connection/database";
import {
  type Addressed,
  insertNotifications,
  lockSubscribers,
  type Subscriber,
} from "@turngate/db/notifications/outbox";

export const slackMessagesPerMinute = 20;

function overflowed(): NotableEvent {
  return {
    type: "channel.overflowed",
    key: new Date().toISOString().slice(0, 16),
    title: "More is happening than this channel shows",
    text: `Only ${slackMessagesPerMinute} messages a minute are sent here. The dashboard has the rest.`,
    path: "/",
    data: {},
  };
}

function eventsFor(subscriber: Subscriber, events: NotableEvent[]): NotableEvent[] {
  const wanted = events.filter(({ type }) => subscriber.events.includes(type));
  const distinct = [...new Map(wanted.map((event) => [event.type + event.key, event])).values()];
  // A head is worth having only if every one arrives.
  if (subscriber.kind !== "slack" || distinct[0]?.type === "ledger.head") return distinct;
  const room = Math.max(0, slackMessagesPerMinute - subscriber.queuedLastMinute);
  return distinct.length > room ? [...distinct.slice(0, room), overflowed()] : distinct;
}

/** Queues each event for the channels that want it, and says whether anything was new. */
export async function queueEvents(sql: Sql, events: NotableEvent[]): Promise<boolean> {
  if (events.length === 0) return false;
  const subscribers = await lockSubscribers(sql, [...new Set(events.map(({ type }) => type))]);
  const addressed: Addressed[] = subscribers.flatMap((subscriber) =>
    eventsFor(subscriber, events).map((event) => ({ ...event, channelId: subscriber.id })),
  );
  return addressed.length > 0 && (await insertNotifications(sql, addressed)).length > 0;
}
