import { personId } from "@turngate/control/accounts/fields";
import {
  getSelf,
  listMembers,
  removeMember,
  removeMemberInput,
  setRole,
  setRoleInput,
} from "@turngate/control/accounts/members";
import {
  changePassword,
  changePasswordInput,
  createResetLink,
} from "@turngate/control/accounts/passwords";
import { z } from "zod";
import { adminProcedure, signedInProcedure, viewerProcedure } from "../procedures.ts";
import { pageInput } from "./inputs.ts";

export const memberProcedures = {
  me: viewerProcedure.query(({ ctx }) => getSelf(ctx)),
  list: viewerProcedure.input(pageInput).query(({ ctx, input }) => listMembers(ctx, input)),
  setRole: adminProcedure.input(setRoleInput).mutation(({ ctx, input }) => setRole(ctx, input)),
  remove: adminProcedure
    .input(removeMemberInput)
    .mutation(({ ctx, input }) => removeMember(ctx, input)),
  createResetLink: adminProcedure
    .input(z.strictObject({ id: personId }))
    .mutation(({ ctx, input }) => createResetLink(ctx, input.id)),
  changePassword: signedInProcedure
    .input(changePasswordInput)
    .mutation(({ ctx, input }) => changePassword(ctx, input)),
};
