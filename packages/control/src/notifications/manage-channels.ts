import { randomUUID } from "node:crypto";
import type { Page, PageRequest } from "@turngate/core/input/page";
import { Refusal } from "@turngate/core/input/refusal";
import type { Channel, ChannelChange, NewChannel } from "@turngate/core/notifications/channel";
import * as store from "@turngate/db/notifications/channel-store";
import { withActivity } from "../activity/record-activity.ts";
import type { Context, Control } from "../instance/control.ts";
import { allowsPrivateAddresses, objectionToUrl } from "./addresses.ts";
import { type Endpoint, newSigningSecret, openEndpoint, sealEndpoint } from "./endpoint.ts";

const rotationOverlapMs = 24 * 3_600_000;

export async function requireChannel(control: Control, id: string): Promise<store.StoredChannel> {
  const stored = await store.findChannel(control.db, id);
  if (!stored) throw Refusal.at("id", "not_found", `There is no channel "${id}".`);
  return stored;
}

function endpointFields(
  { settings, vault }: Control,
  id: string,
  endpoint: Endpoint,
): { host: string; sealedEndpoint: string } {
  const url = new URL(endpoint.url);
  const objection = objectionToUrl(url, allowsPrivateAddresses(settings));
  if (objection) throw Refusal.at("url", "invalid", objection);
  return { host: url.host, sealedEndpoint: sealEndpoint(vault, id, endpoint) };
}

async function administer(
  context: Context,
  { verb, id, summary }: { verb: string; id: string; summary: string },
  change: () => Promise<void>,
): Promise<void> {
  const action = { action: `channel.${verb}`, subjectKind: "channel", subjectId: id, summary };
  await withActivity(context, action, change);
  context.control.changes.announce("notifications");
}

export function listChannels({ control }: Context, page: PageRequest): Promise<Page<Channel>> {
  return store.findChannels(control.db, page);
}

export async function createChannel(
  context: Context,
  { url, ...fields }: NewChannel,
): Promise<{ channel: Channel; signingSecret: string | null }> {
  const { control, actor } = context;
  const id = `channel_${randomUUID().replaceAll("-", "")}`;
  const signingSecret = fields.kind === "webhook" ? newSigningSecret() : null;
  const summary = `Added the channel "${fields.name}".`;
  await administer(context, { verb: "create", id, summary }, () => {
    const endpoint = endpointFields(control, id, { url, signingSecret });
    const channel = { ...fields, ...endpoint, id, enabled: true, createdBy: actor.id };
    return store.insertChannel(control.db, channel);
  });
  return { channel: (await requireChannel(control, id)).channel, signingSecret };
}

export async function updateChannel(
  context: Context,
  { id, url, ...fields }: ChannelChange,
): Promise<Channel> {
  const { control } = context;
  const { channel, sealedEndpoint } = await requireChannel(control, id);
  const summary = `Changed the channel "${channel.name}".`;
  await administer(context, { verb: "update", id, summary }, () => {
    const endpoint = openEndpoint(control.vault, id, sealedEndpoint);
    const moved = url ? endpointFields(control, id, { ...endpoint, url }) : {};
    return store.updateChannel(control.db, id, { ...fields, ...moved });
  });
  return (await requireChannel(control, id)).channel;
}

export async function rotateSigningSecret(
  context: Context,
  { id }: { id: string },
): Promise<{ signingSecret: string }> {
  const { db, vault } = context.control;
  const { channel, sealedEndpoint } = await requireChannel(context.control, id);
  const { url, signingSecret: old } = openEndpoint(vault, id, sealedEndpoint);
  if (!old) {
    const message = "A Slack channel has no signing secret. Change its address instead.";
    throw Refusal.at("id", "invalid", message);
  }
  const signingSecret = newSigningSecret();
  const until = new Date(Date.now() + rotationOverlapMs).toISOString();
  const endpoint = { url, signingSecret, previous: { signingSecret: old, until } };
  const summary = `Gave the channel "${channel.name}" a new signing secret.`;
  await administer(context, { verb: "rotateSecret", id, summary }, () =>
    store.updateChannel(db, id, { sealedEndpoint: sealEndpoint(vault, id, endpoint) }),
  );
  return { signingSecret };
}

export async function deleteChannel(context: Context, { id }: { id: string }): Promise<object> {
  const { channel } = await requireChannel(context.control, id);
  const summary = `Deleted the channel "${channel.name}".`;
  await administer(context, { verb: "delete", id, summary }, () =>
    store.deleteChannel(context.control.db, id),
  );
  return {};
}
