import { digestOf } from "@turngate/core/digest/digest";
import { jsonLimitProblem } from "@turngate/core/input/json";
import { toStorable, truncate } from "@turngate/core/input/text";
import type { RunResult } from "@turngate/db/invocations/run-store";
import type { RunningCall } from "@turngate/db/invocations/running-call-store";
import type { CapabilityProposal } from "@turngate/execution/capabilities/capability";
import { fallbacksFor } from "@turngate/execution/providers/fallbacks";
import { ProviderFailure } from "@turngate/execution/providers/provider";
import {
  createProviderFactory,
  type Implementation,
} from "@turngate/execution/providers/provider-factory";
import type { CallableOperation } from "./callable-operations.ts";

export interface Target {
  operation: CallableOperation;
  implementation: Implementation;
}

/** The code that the call was admitted for, or why it can no longer run. */
export function targetOf(
  call: RunningCall,
  operation: CallableOperation | undefined,
): Target | ProviderFailure {
  const implementation = operation?.implementations.find(
    ({ providerId }) => providerId === call.providerId,
  );
  if (!operation || !implementation) {
    const message = `No installed provider serves ${call.capabilityId}.${call.operation} for this call.`;
    const repair = `An admin installs one; "turngate capability show ${call.capabilityId}" lists them.`;
    return new ProviderFailure("no_provider", "no", message, { repair });
  }
  if (operation.effect !== call.effect) {
    const message = `${call.providerId} changed after this call was admitted. Call again with a new key.`;
    return new ProviderFailure("revision_changed", "no", message);
  }
  if (call.input === undefined) {
    return new ProviderFailure("input_erased", "no", "The call's input was erased before it ran.");
  }
  return { operation, implementation };
}

/** One attempt. Rejects with a ProviderFailure, or with a fault in the capability's own code. */
export async function runProvider(
  call: RunningCall,
  { operation, implementation }: Target,
): Promise<CapabilityProposal> {
  const request = {
    capabilityId: call.capabilityId,
    operation: call.operation,
    effect: operation.effect,
    // The caller's own key is unique only to that caller and goal.
    idempotencyKey: call.id,
  };
  const signal = AbortSignal.timeout(implementation.timeoutSeconds * 1_000);
  const providers = createProviderFactory(implementation, request, signal);
  const run = operation.runnerFor(implementation);
  const proposal = await run({ agentId: call.author.id, providers }, call.input);
  const problem = jsonLimitProblem(proposal.readBack, Number.POSITIVE_INFINITY);
  if (problem) {
    throw new ProviderFailure("invalid_response", "unknown", `In the read-back: ${problem}.`);
  }
  return proposal;
}

function stored(readBack: unknown): Omit<RunResult, "settlement" | "error" | "errorMessage"> {
  if (readBack === undefined || jsonLimitProblem(readBack, Number.POSITIVE_INFINITY)) {
    return { readBack: null, readBackDigest: null, readBackBytes: null };
  }
  const json = JSON.stringify(readBack);
  return {
    readBack: json,
    readBackDigest: digestOf(readBack),
    readBackBytes: Buffer.byteLength(json),
  };
}

export function resultOfSuccess({ type, payload, readBack }: CapabilityProposal): RunResult {
  const data = stored(readBack ?? null);
  const settlement = { type, payload: { readBackDigest: data.readBackDigest, ...payload } };
  return { ...data, settlement, error: null, errorMessage: null };
}

export function resultOfFailure(
  call: RunningCall,
  failure: ProviderFailure,
  operation: CallableOperation | undefined,
): RunResult {
  const { kind, happened, message, details } = failure;
  const others = operation?.implementations.filter(
    ({ providerId }) => providerId !== call.providerId,
  );
  return {
    ...stored(details.readBack),
    settlement: { type: "invocation.fail", payload: { kind, happened } },
    error: { kind, fallbacks: fallbacksFor(failure, others ?? []) },
    errorMessage: truncate(toStorable(message), 2_000),
  };
}
