import type { Services } from "../instance/services.ts";

export interface OperationCatalog {
  /** Every declared operation's effect, by its `CAPABILITY.OPERATION` type. From memory. */
  operationEffects(): ReadonlyMap<string, "read" | "write">;
  /** The provider's active revision as stored; null for a built-in, or one that is gone. */
  revisionOf(providerId: string): Promise<string | null>;
}

export type Ledger = object;

export function createLedger(_services: Services, _catalog: OperationCatalog): Ledger {
  return {};
}
