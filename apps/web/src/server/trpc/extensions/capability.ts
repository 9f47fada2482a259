import { getCapability } from "@turngate/control/catalog/get-capability";
import {
  listCapabilities,
  listCapabilitiesInput,
} from "@turngate/control/catalog/list-capabilities";
import { reference } from "@turngate/core/input/text";
import { z } from "zod";
import { procedure } from "../procedures.ts";

export const capability = {
  list: procedure
    .input(listCapabilitiesInput.prefault({}))
    .query(({ ctx, input }) => listCapabilities(ctx, input)),
  get: procedure
    .input(z.strictObject({ id: reference }))
    .query(({ ctx, input }) => getCapability(ctx, input)),
};
