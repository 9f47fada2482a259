import { changeExtension, changeInputs } from "@turngate/control/extensions/change-extension";
import { discoverTools } from "@turngate/control/extensions/discover-tools";
import { bundleInput } from "@turngate/control/extensions/read-bundle";
import { examineInput } from "@turngate/control/extensions/run-errand";
import { runDoctor, runExtension, runInput } from "@turngate/control/extensions/run-extension";
import {
  listSecrets,
  removeSecret,
  secretInput,
  setSecret,
  setSecretInput,
} from "@turngate/control/extensions/secrets";
import {
  getExtension,
  listExtensions,
  listHistory,
} from "@turngate/control/extensions/show-extensions";
import { validateExtension } from "@turngate/control/extensions/validate-extension";
import { pageFields } from "@turngate/core/input/page";
import { reference } from "@turngate/core/input/text";
import { z } from "zod";
import { adminProcedure, viewerProcedure } from "../procedures.ts";

const byId = z.strictObject({ id: reference });

export const extension = {
  list: viewerProcedure
    .input(z.strictObject(pageFields).prefault({}))
    .query(({ ctx, input }) => listExtensions(ctx, input)),
  get: viewerProcedure.input(byId).query(({ ctx, input }) => getExtension(ctx, input)),
  history: viewerProcedure
    .input(byId.extend(pageFields))
    .query(({ ctx, input }) => listHistory(ctx, input)),
  secrets: viewerProcedure.input(byId).query(({ ctx, input }) => listSecrets(ctx, input)),

  validate: adminProcedure
    .input(z.strictObject({ bundle: bundleInput }))
    .mutation(({ ctx, input }) => validateExtension(ctx, input)),
  declare: adminProcedure
    .input(changeInputs.declare)
    .mutation(({ ctx, input }) => changeExtension(ctx, "declare", input)),
  install: adminProcedure
    .input(changeInputs.install)
    .mutation(({ ctx, input }) => changeExtension(ctx, "install", input)),
  upgrade: adminProcedure
    .input(changeInputs.upgrade)
    .mutation(({ ctx, input }) => changeExtension(ctx, "upgrade", input)),
  enable: adminProcedure
    .input(changeInputs.enable)
    .mutation(({ ctx, input }) => changeExtension(ctx, "enable", input)),
  disable: adminProcedure
    .input(changeInputs.disable)
    .mutation(({ ctx, input }) => changeExtension(ctx, "disable", input)),
  rollback: adminProcedure
    .input(changeInputs.rollback)
    .mutation(({ ctx, input }) => changeExtension(ctx, "rollback", input)),
  uninstall: adminProcedure
    .input(changeInputs.uninstall)
    .mutation(({ ctx, input }) => changeExtension(ctx, "uninstall", input)),

  doctor: adminProcedure.input(examineInput).mutation(({ ctx, input }) => runDoctor(ctx, input)),
  run: adminProcedure.input(runInput).mutation(({ ctx, input }) => runExtension(ctx, input)),
  discover: adminProcedure
    .input(examineInput)
    .mutation(({ ctx, input }) => discoverTools(ctx, input)),

  setSecret: adminProcedure
    .input(setSecretInput)
    .mutation(({ ctx, input }) => setSecret(ctx, input)),
  removeSecret: adminProcedure
    .input(secretInput)
    .mutation(({ ctx, input }) => removeSecret(ctx, input)),
};
