import type { BuiltInCapability, BuiltInOperation } from "./capability.ts";
import { issueFix } from "./issue-fix.ts";

/** The catalog registers each, its provider and their binding, as it does an extension's. */
export const builtInCapabilities: readonly BuiltInCapability[] = [issueFix];

export function findBuiltInOperation(
  capabilityId: string,
  operation: string,
): BuiltInOperation | undefined {
  return builtInCapabilities
    .find(({ id }) => id === capabilityId)
    ?.operations.find(({ id }) => id === operation);
}
