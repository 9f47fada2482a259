import { expireReadBacks } from "@turngate/db/invocations/run-store";
import { repeat } from "../instance/repeat.ts";
import type { Services } from "../instance/services.ts";
import { retentionDays } from "../ledger/retention.ts";

/** Small, since a query on the embedded database holds up everything else. */
const batchSize = 200;

export async function eraseOldReadBacks({ db, settings }: Services): Promise<void> {
  let erased = batchSize;
  while (erased === batchSize) {
    erased = await expireReadBacks(db.pool, retentionDays(settings), batchSize);
  }
}

export function startReadBackExpiry(services: Services): void {
  const schedule = { name: "expiring read-backs", everyMs: 5 * 60_000, log: services.log };
  services.onStop(repeat(schedule, () => eraseOldReadBacks(services)));
}
