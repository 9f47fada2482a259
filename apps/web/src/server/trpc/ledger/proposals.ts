import {
  retryInput,
  reviewInput,
  reviewProposal,
} from "@turngate/control/proposals/review-proposal";
import {
  checkInput,
  checkProposal,
  submitInput,
  submitManyInput,
  submitProposal,
  submitProposals,
} from "@turngate/control/proposals/submit-proposals";
import { batchProcedure, procedure, reviewerProcedure } from "../procedures.ts";

export const proposalProcedures = {
  submit: procedure.input(submitInput).mutation(({ ctx, input }) => submitProposal(ctx, input)),
  submitMany: batchProcedure
    .input(submitManyInput)
    .mutation(({ ctx, input }) => submitProposals(ctx, input)),
  check: procedure.input(checkInput).mutation(({ ctx, input }) => checkProposal(ctx, input)),
  review: reviewerProcedure
    .input(reviewInput)
    .mutation(({ ctx, input }) => reviewProposal(ctx, input)),
  retry: reviewerProcedure
    .input(retryInput)
    .mutation(({ ctx, input }) => reviewProposal(ctx, { ...input, verdict: "retry" })),
};
