import { randomUUID } from "node:crypto";
import type { Page } from "@turngate/core/input/page";
import { Refusal } from "@turngate/core/input/refusal";
import type { Notification, NotificationQuery } from "@turngate/core/notifications/channel";
import { findNotification, findNotifications } from "@turngate/db/notifications/notification-store";
import {
  type Addressed,
  claimOne,
  insertNotifications,
  leaseSeconds,
} from "@turngate/db/notifications/outbox";
import type { Context, Control } from "../instance/control.ts";
import { attemptDelivery } from "./attempt-delivery.ts";
import { requireChannel } from "./manage-channels.ts";

async function requireNotification({ db, settings }: Control, id: string): Promise<Notification> {
  const notification = await findNotification(db, id, settings.publicUrl);
  if (!notification) throw Refusal.at("id", "not_found", `There is no notification "${id}".`);
  return notification;
}

export function listNotifications(
  { control }: Context,
  query: NotificationQuery,
): Promise<Page<Notification>> {
  return findNotifications(control.db, query, control.settings.publicUrl);
}

export async function retryNotification(
  { control }: Context,
  { id }: { id: string },
): Promise<Notification> {
  const delivery = await claimOne(control.db.pool, id, "failed");
  if (delivery) await attemptDelivery(control, delivery);
  const notification = await requireNotification(control, id);
  if (delivery) return notification;
  const message = `Only a failed notification can be sent again; this one is ${notification.status}.`;
  throw Refusal.at("id", "conflict", message);
}

/** Sends a message at once, even to a channel that is turned off, and returns how it went. */
export async function testChannel(
  { control, actor }: Context,
  { id: channelId }: { id: string },
): Promise<Notification> {
  const { channel } = await requireChannel(control, channelId);
  const test: Addressed = {
    channelId,
    type: "channel.test",
    key: randomUUID(),
    title: "Turngate can reach this channel",
    text: `${actor.id} sent this test to "${channel.name}".`,
    path: "/team",
    data: { channelId },
  };
  // Not due, so that no sender takes it first.
  const { pool } = control.db;
  const [id = ""] = await insertNotifications(pool, [test], { dueInSeconds: leaseSeconds });
  const delivery = await claimOne(pool, id, "pending");
  if (delivery) await attemptDelivery(control, delivery);
  return requireNotification(control, id);
}
