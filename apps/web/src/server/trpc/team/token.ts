import {
  createToken,
  createTokenInput,
  listTokens,
  listTokensInput,
  revokeToken,
  rotateToken,
  rotateTokenInput,
} from "@turngate/control/accounts/personal-tokens";
import { Refusal } from "@turngate/core/input/refusal";
import { signedInProcedure, viewerProcedure } from "../procedures.ts";
import { idInput } from "./inputs.ts";

/** A viewer's login may revoke the viewer's tokens, but a read-only token changes nothing. */
const writingProcedure = viewerProcedure.use(({ ctx: { actor, credential }, next }) => {
  if (credential.kind === "login" || actor.role !== "viewer") return next();
  throw new Refusal("forbidden", "This token only reads. Use the dashboard's Team page.");
});

export const tokenProcedures = {
  list: viewerProcedure
    .input(listTokensInput.prefault({}))
    .query(({ ctx, input }) => listTokens(ctx, input)),
  create: signedInProcedure
    .input(createTokenInput)
    .mutation(({ ctx, input }) => createToken(ctx, input)),
  rotate: signedInProcedure
    .input(rotateTokenInput)
    .mutation(({ ctx, input }) => rotateToken(ctx, input)),
  revoke: writingProcedure.input(idInput).mutation(({ ctx, input }) => revokeToken(ctx, input.id)),
};
