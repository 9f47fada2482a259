import {
  configureGit,
  configureGitInput,
  showGitSettings,
} from "@turngate/control/git/configure-git";
import { invokeCapability, invokeInput } from "@turngate/control/invocations/invoke-capability";
import { purgeInvocation } from "@turngate/control/invocations/purge-invocation";
import {
  getInvocation,
  getInvocationInput,
  listInvocations,
  listInvocationsInput,
} from "@turngate/control/invocations/read-invocations";
import { reference } from "@turngate/core/input/text";
import { z } from "zod";
import { playTourInProcess } from "../../tour/play-in-process.ts";
import { adminProcedure, procedure, viewerProcedure } from "../procedures.ts";

export const callProcedures = {
  capability: {
    invoke: procedure
      .input(invokeInput)
      .mutation(({ ctx, input, signal }) => invokeCapability(ctx, input, signal)),
  },
  invocation: {
    get: procedure
      .input(getInvocationInput)
      .query(({ ctx, input, signal }) => getInvocation(ctx, input, signal)),
    list: procedure
      .input(listInvocationsInput.prefault({}))
      .query(({ ctx, input }) => listInvocations(ctx, input)),
    purge: adminProcedure
      .input(z.strictObject({ id: reference }))
      .mutation(({ ctx, input }) => purgeInvocation(ctx, input)),
  },
  tour: {
    play: adminProcedure
      .input(z.strictObject({ acceptUnsandboxed: z.boolean().default(false) }).prefault({}))
      .mutation(({ ctx, input }) => playTourInProcess(ctx, input)),
  },
  git: {
    settings: viewerProcedure.query(({ ctx }) => showGitSettings(ctx)),
    configure: adminProcedure
      .input(configureGitInput)
      .mutation(({ ctx, input }) => configureGit(ctx, input)),
  },
};
