import type { Decision } from "@turngate/core/kernel/decision";
import { hookKeyPrefix, saveToolVerdict } from "@turngate/db/hosts/tool-verdict-store";
import type { Ledger } from "../ledger/ledger.ts";

function endsHookedCall({ follows, outcome, code, proposal }: Decision): boolean {
  if (follows === undefined || (outcome !== "accepted" && code !== "review_denied")) return false;
  return proposal.type.startsWith("tool.") && proposal.idempotencyKey.startsWith(hookKeyPrefix);
}

/** A hook has no key to come back with, so a review's result is kept for the identical call. */
export function keepToolVerdicts(ledger: Ledger): void {
  ledger.observe(async ({ sql, decisions }) => {
    for (const decision of decisions.filter(endsHookedCall)) await saveToolVerdict(sql, decision);
  });
}
