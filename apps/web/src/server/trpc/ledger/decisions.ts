import { tracked } from "@trpc/server";
import { explainDecision } from "@turngate/control/decisions/explain-decision";
import { getDecision } from "@turngate/control/decisions/get-decision";
import { purgeDecision } from "@turngate/control/decisions/purge-decision";
import {
  listGroups,
  listGroupsInput,
  triageGroup,
  triageInput,
} from "@turngate/control/timeline/groups";
import { countsInput, facetsOf, histogramOf } from "@turngate/control/timeline/histogram";
import { listDecisions, listDecisionsInput } from "@turngate/control/timeline/list-decisions";
import { watchDecisions, watchDecisionsInput } from "@turngate/control/timeline/watch-decisions";
import { reference } from "@turngate/core/input/text";
import { z } from "zod";
import { adminProcedure, procedure, reviewerProcedure, viewerProcedure } from "../procedures.ts";

const byId = z.strictObject({ id: reference });

export const decisionProcedures = {
  list: procedure.input(listDecisionsInput).query(({ ctx, input }) => listDecisions(ctx, input)),
  get: procedure.input(byId).query(({ ctx, input }) => getDecision(ctx, input)),
  watch: procedure.input(watchDecisionsInput).subscription(async function* ({
    ctx,
    input,
    signal,
  }) {
    for await (const { cursor, decision } of watchDecisions(ctx, input, signal)) {
      yield tracked(cursor, decision);
    }
  }),
  explain: viewerProcedure.input(byId).query(({ ctx, input }) => explainDecision(ctx, input)),
  histogram: viewerProcedure.input(countsInput).query(({ ctx, input }) => histogramOf(ctx, input)),
  facets: viewerProcedure.input(countsInput).query(({ ctx, input }) => facetsOf(ctx, input)),
  purge: adminProcedure.input(byId).mutation(({ ctx, input }) => purgeDecision(ctx, input)),
};

export const groupProcedures = {
  list: viewerProcedure.input(listGroupsInput).query(({ ctx, input }) => listGroups(ctx, input)),
  triage: reviewerProcedure
    .input(triageInput)
    .mutation(({ ctx, input }) => triageGroup(ctx, input)),
};
