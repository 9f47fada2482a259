import type { Actor } from "@turngate/core/access/actor";
import { type Accounts, startAccounts } from "../accounts/start-accounts.ts";
import { type ExtensionHost, startExtensionHost } from "../extensions/start-extension-host.ts";
import { keepToolVerdicts } from "../hosts/tool-verdicts.ts";
import { type CallRunner, startCallRunner } from "../invocations/start-call-runner.ts";
import { createLedger, type Ledger } from "../ledger/ledger.ts";
import { startPayloadExpiry } from "../ledger/retention.ts";
import { startNotifier } from "../notifications/start-notifier.ts";
import { Feed } from "../timeline/feed.ts";
import { type Services, startServices } from "./services.ts";
import type { Settings } from "./settings.ts";

export interface Control extends Services {
  accounts: Accounts;
  extensions: ExtensionHost;
  ledger: Ledger;
  feed: Feed;
  calls: CallRunner;
}

/** The first argument of every use case. */
export interface Context<Caller extends Actor = Actor> {
  control: Control;
  actor: Caller;
}

/** Starts everything but HTTP. A worker is this and nothing more. */
export async function startControl(settings: Settings): Promise<Control> {
  const services = await startServices(settings);
  try {
    const accounts = await startAccounts(services);
    const extensions = await startExtensionHost(services);
    const ledger = createLedger(services, extensions);
    keepToolVerdicts(ledger);
    startPayloadExpiry(services);
    await startNotifier({ ...services, ledger });
    const calls = await startCallRunner({ ...services, extensions, ledger });
    return { ...services, accounts, extensions, ledger, feed: new Feed(services.db), calls };
  } catch (error) {
    await services.stop();
    throw error;
  }
}
