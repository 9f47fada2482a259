import type { Decision } from "@turngate/web/client/create-client";
import type { Command } from "commander";
import { connect } from "../connection/connect.ts";
import { markFailed } from "../terminal/failure.ts";
import { type FormatOptions, report } from "../terminal/report.ts";
import { describeOutcome } from "./describe-decision.ts";
import { goalOption, keyFlag, keyOf } from "./flags.ts";

export interface ProposalOptions extends FormatOptions {
  goal: string;
  key?: string;
}

export function withProposalFlags(verb: Command): Command {
  return verb.addOption(goalOption()).option(...keyFlag);
}

export async function reportOutcome(
  options: FormatOptions,
  decision: Decision,
  isStored: boolean = true,
): Promise<void> {
  await report(options, decision, () => describeOutcome(decision, isStored));
  if (decision.outcome !== "accepted") markFailed();
}

/** Every verb that changes a goal is one proposal, and prints its decision. */
export async function propose(
  type: string,
  payload: unknown,
  options: ProposalOptions,
): Promise<void> {
  const proposal = { goalId: options.goal, type, payload, idempotencyKey: keyOf(options) };
  await reportOutcome(options, await connect().proposal.submit.mutate(proposal));
}
