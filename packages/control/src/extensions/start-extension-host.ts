import type { Services } from "../instance/services.ts";
import type { OperationCatalog } from "../ledger/ledger.ts";

export interface ExtensionHost extends OperationCatalog {}

export async function startExtensionHost(_services: Services): Promise<ExtensionHost> {
  return { operationEffects: () => new Map(), revisionOf: async () => null };
}
