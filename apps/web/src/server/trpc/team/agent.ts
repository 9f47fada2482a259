import { listAgents, listAgentsInput } from "@turngate/control/agents/list-agents";
import {
  createAgent,
  createAgentInput,
  rotateAgentToken,
  rotateAgentTokenInput,
  setAgentStatus,
  updateAgent,
  updateAgentInput,
} from "@turngate/control/agents/manage-agents";
import { requireAgent } from "@turngate/control/agents/require-agent";
import { adminProcedure, reviewerProcedure, viewerProcedure } from "../procedures.ts";
import { idInput } from "./inputs.ts";

export const agentProcedures = {
  list: viewerProcedure
    .input(listAgentsInput.prefault({}))
    .query(({ ctx, input }) => listAgents(ctx, input)),
  get: viewerProcedure.input(idInput).query(({ ctx, input }) => requireAgent(ctx, input.id)),
  create: adminProcedure
    .input(createAgentInput)
    .mutation(({ ctx, input }) => createAgent(ctx, input)),
  update: adminProcedure
    .input(updateAgentInput)
    .mutation(({ ctx, input }) => updateAgent(ctx, input)),
  rotateToken: adminProcedure
    .input(rotateAgentTokenInput)
    .mutation(({ ctx, input }) => rotateAgentToken(ctx, input)),
  suspend: reviewerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => setAgentStatus(ctx, input.id, "suspended")),
  resume: reviewerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => setAgentStatus(ctx, input.id, "active")),
  revoke: adminProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => setAgentStatus(ctx, input.id, "revoked")),
};
