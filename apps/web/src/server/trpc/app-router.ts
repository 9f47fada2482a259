import { callProcedures } from "./calls/index.ts";
import { extensionProcedures } from "./extensions/index.ts";
import { hostProcedures } from "./hosts/index.ts";
import { ledgerProcedures } from "./ledger/index.ts";
import { notificationProcedures } from "./notifications/index.ts";
import { router } from "./procedures.ts";
import { systemProcedures } from "./system.ts";
import { teamProcedures } from "./team/index.ts";

export const appRouter = router({
  ...ledgerProcedures,
  ...extensionProcedures,
  ...callProcedures,
  ...teamProcedures,
  ...hostProcedures,
  ...notificationProcedures,
  system: systemProcedures,
  capability: { ...extensionProcedures.capability, ...callProcedures.capability },
  agent: { ...teamProcedures.agent, ...hostProcedures.agent },
});

export type AppRouter = typeof appRouter;
