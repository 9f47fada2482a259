import type { ExtensionHost } from "../extensions/start-extension-host.ts";
import type { Services } from "../instance/services.ts";
import type { Ledger } from "../ledger/ledger.ts";

export async function startNotifier(
  _services: Services & { extensions: ExtensionHost; ledger: Ledger },
): Promise<void> {}
