import { listActivity, listActivityInput } from "@turngate/control/activity/list-activity";
import { viewerProcedure } from "../procedures.ts";
import { agentProcedures } from "./agent.ts";
import { invitationProcedures } from "./invitation.ts";
import { memberProcedures } from "./member.ts";
import { tokenProcedures } from "./token.ts";

export const teamProcedures = {
  agent: agentProcedures,
  member: memberProcedures,
  invitation: invitationProcedures,
  token: tokenProcedures,
  activity: {
    list: viewerProcedure
      .input(listActivityInput.prefault({}))
      .query(({ ctx, input }) => listActivity(ctx, input)),
  },
};
