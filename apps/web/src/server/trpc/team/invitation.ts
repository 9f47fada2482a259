import {
  invite,
  inviteInput,
  listInvitations,
  revokeInvitation,
} from "@turngate/control/accounts/invitations";
import { adminProcedure } from "../procedures.ts";
import { idInput, pageInput } from "./inputs.ts";

export const invitationProcedures = {
  list: adminProcedure.input(pageInput).query(({ ctx, input }) => listInvitations(ctx, input)),
  create: adminProcedure.input(inviteInput).mutation(({ ctx, input }) => invite(ctx, input)),
  revoke: adminProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => revokeInvitation(ctx, input.id)),
};
