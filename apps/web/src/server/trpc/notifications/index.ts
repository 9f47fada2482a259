import {
  createChannel,
  deleteChannel,
  listChannels,
  rotateSigningSecret,
  updateChannel,
} from "@turngate/control/notifications/manage-channels";
import {
  listNotifications,
  retryNotification,
  testChannel,
} from "@turngate/control/notifications/manage-notifications";
import { pageFields } from "@turngate/core/input/page";
import { reference } from "@turngate/core/input/text";
import {
  channelChangeSchema,
  newChannelSchema,
  notificationQuerySchema,
} from "@turngate/core/notifications/channel";
import { z } from "zod";
import { adminProcedure } from "../procedures.ts";

const byId = adminProcedure.input(z.strictObject({ id: reference }));

export const notificationProcedures = {
  channel: {
    list: adminProcedure
      .input(z.strictObject(pageFields).prefault({}))
      .query(({ ctx, input }) => listChannels(ctx, input)),
    create: adminProcedure
      .input(newChannelSchema)
      .mutation(({ ctx, input }) => createChannel(ctx, input)),
    update: adminProcedure
      .input(channelChangeSchema)
      .mutation(({ ctx, input }) => updateChannel(ctx, input)),
    rotateSecret: byId.mutation(({ ctx, input }) => rotateSigningSecret(ctx, input)),
    delete: byId.mutation(({ ctx, input }) => deleteChannel(ctx, input)),
    test: byId.mutation(({ ctx, input }) => testChannel(ctx, input)),
  },
  notification: {
    list: adminProcedure
      .input(notificationQuerySchema.prefault({}))
      .query(({ ctx, input }) => listNotifications(ctx, input)),
    retry: byId.mutation(({ ctx, input }) => retryNotification(ctx, input)),
  },
};
