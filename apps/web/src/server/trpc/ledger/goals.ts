import {
  createGoal,
  createGoalInput,
  getGoal,
  listGoals,
  listGoalsInput,
} from "@turngate/control/goals/goals";
import { goalsOfAgent } from "@turngate/control/goals/goals-of-agent";
import * as work from "@turngate/control/goals/list-work";
import { verifyLedger, verifyLedgerInput } from "@turngate/control/ledger/verify-ledger";
import { policyHistory, policyHistoryInput } from "@turngate/control/policies/policy-history";
import { simulateInput, simulatePolicy } from "@turngate/control/policies/simulate-policy";
import { nextTurn, nextTurnInput } from "@turngate/control/turns/next-turn";
import { reference } from "@turngate/core/input/text";
import { z } from "zod";
import {
  adminProcedure,
  agentProcedure,
  procedure,
  reviewerProcedure,
  viewerProcedure,
} from "../procedures.ts";

export const goalProcedures = {
  create: adminProcedure
    .input(createGoalInput)
    .mutation(({ ctx, input }) => createGoal(ctx, input)),
  get: procedure
    .input(z.strictObject({ id: reference }))
    .query(({ ctx, input }) => getGoal(ctx, input)),
  list: procedure.input(listGoalsInput).query(({ ctx, input }) => listGoals(ctx, input)),
  forAgent: viewerProcedure
    .input(z.strictObject({ agentId: reference }))
    .query(({ ctx, input }) => goalsOfAgent(ctx, input)),
};

export const policyProcedures = {
  simulate: reviewerProcedure
    .input(simulateInput)
    .mutation(({ ctx, input, signal }) => simulatePolicy(ctx, input, signal)),
  history: viewerProcedure
    .input(policyHistoryInput)
    .query(({ ctx, input }) => policyHistory(ctx, input)),
};

export const workProcedures = {
  todo: {
    list: procedure
      .input(work.listTodosInput)
      .query(({ ctx, input }) => work.listTodos(ctx, input)),
  },
  gate: {
    list: procedure
      .input(work.listGatesInput)
      .query(({ ctx, input }) => work.listGates(ctx, input)),
  },
  evidence: {
    list: procedure
      .input(work.listEvidenceInput)
      .query(({ ctx, input }) => work.listEvidence(ctx, input)),
  },
  turn: {
    next: agentProcedure.input(nextTurnInput).query(({ ctx, input }) => nextTurn(ctx, input)),
  },
  ledger: {
    verify: viewerProcedure
      .input(verifyLedgerInput)
      .query(({ ctx, input }) => verifyLedger(ctx, input)),
  },
};
