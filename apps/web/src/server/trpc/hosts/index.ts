import { connectAgent, connectAgentInput } from "@turngate/control/hosts/connect-agent";
import { proposeTool, proposeToolInput } from "@turngate/control/hosts/propose-tool";
import { agentProcedure, viewerProcedure } from "../procedures.ts";

export const hostProcedures = {
  agent: {
    connect: viewerProcedure
      .input(connectAgentInput)
      .query(({ ctx, input }) => connectAgent(ctx, input)),
  },
  tool: {
    propose: agentProcedure
      .input(proposeToolInput)
      .mutation(({ ctx, input }) => proposeTool(ctx, input)),
  },
};
