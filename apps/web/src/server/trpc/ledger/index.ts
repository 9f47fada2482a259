import { decisionProcedures, groupProcedures } from "./decisions.ts";
import { goalProcedures, policyProcedures, workProcedures } from "./goals.ts";
import { inboxProcedures, remedyProcedures } from "./inbox.ts";
import { proposalProcedures } from "./proposals.ts";

export const ledgerProcedures = {
  goal: goalProcedures,
  policy: policyProcedures,
  proposal: proposalProcedures,
  decision: decisionProcedures,
  group: groupProcedures,
  inbox: inboxProcedures,
  remedy: remedyProcedures,
  ...workProcedures,
};
