import {
  countInbox,
  listHolds,
  listOpenGates,
  listRemedyRequests,
} from "@turngate/control/inbox/inbox";
import {
  closeRemedyRequest,
  closeRequestInput,
  requestRemedy,
  requestRemedyInput,
} from "@turngate/control/inbox/remedy-requests";
import { pageFields } from "@turngate/core/input/page";
import { z } from "zod";
import { adminProcedure, reviewerProcedure, viewerProcedure } from "../procedures.ts";

const listProcedure = viewerProcedure.input(z.strictObject(pageFields).prefault({}));

export const inboxProcedures = {
  count: viewerProcedure.query(({ ctx }) => countInbox(ctx)),
  holds: listProcedure.query(({ ctx, input }) => listHolds(ctx, input)),
  gates: listProcedure.query(({ ctx, input }) => listOpenGates(ctx, input)),
  requests: listProcedure.query(({ ctx, input }) => listRemedyRequests(ctx, input)),
};

export const remedyProcedures = {
  request: reviewerProcedure
    .input(requestRemedyInput)
    .mutation(({ ctx, input }) => requestRemedy(ctx, input)),
  close: adminProcedure
    .input(closeRequestInput)
    .mutation(({ ctx, input }) => closeRemedyRequest(ctx, input)),
};
