import { type Channel, saveContact } from "@turngate/db/hosts/contact-store";
import type { Context, Control } from "../instance/control.ts";

const restMs = 30_000;
const savedAtByServer = new WeakMap<Control, Map<string, number>>();

/** Notes that an agent spoke on a channel. It writes twice a minute at most, and never throws. */
export async function noteHeardFrom({ control, actor }: Context, channel: Channel): Promise<void> {
  if (actor.kind !== "agent") return;
  const savedAt = savedAtByServer.get(control) ?? new Map<string, number>();
  const key = `${channel} ${actor.id}`;
  if (Date.now() - (savedAt.get(key) ?? 0) < restMs) return;
  savedAtByServer.set(control, savedAt.set(key, Date.now()));
  await saveContact(control.db.pool, actor.id, channel).catch((err) =>
    control.log.warn({ err }, "noting an agent's contact failed"),
  );
}
