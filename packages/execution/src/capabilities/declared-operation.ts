import { valueAt } from "@turngate/core/input/json";
import { toStorable, truncate } from "@turngate/core/input/text";
import type { OperationEffect } from "@turngate/core/policy/policy";
import type { RunOperation } from "./capability.ts";

export interface DeclaredOperation {
  type: string;
  effect: OperationEffect;
  protocol: string;
  /** JSON Pointers into the read-back. */
  todoTitle?: string | null;
  gateQuestion?: string | null;
}

function textAt(
  readBack: unknown,
  pointer: string | null | undefined,
  maxLength: number,
): string | undefined {
  const value = pointer ? valueAt(readBack, pointer) : undefined;
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return truncate(toStorable(String(value).trim()), maxLength) || undefined;
}

/** The capability behind an operation that a manifest declares, and so has no code of its own. */
export function declaredOperation(operation: DeclaredOperation): RunOperation {
  return async ({ agentId, providers }, input) => {
    const provider = providers.get(operation.protocol);
    const readBack = await provider[operation.effect](input);
    const todoTitle = textAt(readBack, operation.todoTitle, 500);
    const gateQuestion = textAt(readBack, operation.gateQuestion, 2_000);
    return {
      type: operation.type,
      payload: {
        summary: `${provider.id} ran ${operation.type} for ${agentId}.`,
        ...(todoTitle && { todoTitle }),
        ...(gateQuestion && { gateQuestion }),
      },
      readBack,
    };
  };
}
