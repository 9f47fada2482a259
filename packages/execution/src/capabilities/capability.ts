import type { OperationEffect } from "@turngate/core/policy/policy";
import { z } from "zod";

/** A provider, bound to one call. The operation's effect says which method is open. */
export interface ProviderHandle {
  id: string;
  read(input: unknown): Promise<unknown>;
  write(input: unknown): Promise<unknown>;
}

/** All that a capability can reach: there is no way from here to the database or the kernel. */
export interface CapabilityContext {
  agentId: string;
  providers: { get(protocol: string): ProviderHandle };
}

/** What a capability asks the kernel to accept. The runner adds the read-back's digest. */
export interface CapabilityProposal {
  type: string;
  /** Stays in the ledger for ever, so it never quotes the data. */
  payload: { summary: string; [field: string]: unknown };
  readBack: unknown;
}

export type RunOperation = (
  context: CapabilityContext,
  input: unknown,
) => Promise<CapabilityProposal>;

export interface BuiltInOperation {
  id: string;
  description: string;
  effect: OperationEffect;
  idempotent: boolean;
  inputSchema: Record<string, unknown>;
  run: RunOperation;
}

export interface BuiltInCapability {
  id: string;
  title: string;
  status: "stable" | "beta" | "experimental";
  visibility: "public" | "internal";
  userValue: string;
  nextRealStep: string;
  realWorldAnchor: string;
  entryCommand: string;
  /** The built-in provider that owns it, and the protocol that this provider speaks. */
  providerId: string;
  protocol: string;
  operations: BuiltInOperation[];
}

interface OperationDefinition<Input extends z.ZodType>
  extends Omit<BuiltInOperation, "inputSchema" | "run"> {
  input: Input;
  run(context: CapabilityContext, input: z.output<Input>): Promise<CapabilityProposal>;
}

export function defineOperation<Input extends z.ZodType>({
  input,
  run,
  ...operation
}: OperationDefinition<Input>): BuiltInOperation {
  return {
    ...operation,
    inputSchema: z.toJSONSchema(input, { io: "input" }),
    run: (context, value) => run(context, input.parse(value)),
  };
}
