import { topics } from "@turngate/control/instance/changes";
import { followChanges } from "@turngate/control/instance/follow-changes";
import { z } from "zod";
import { procedure, viewerProcedure } from "./procedures.ts";

export const systemProcedures = {
  ping: procedure.input(z.object({}).optional()).mutation(() => ({})),
  whoami: procedure.query(({ ctx }) => ctx.actor),
  changes: viewerProcedure.subscription(({ ctx, signal }) =>
    followChanges(ctx.control.changes, topics, { signal, restMs: 500, pollMs: 60_000 }),
  ),
};
