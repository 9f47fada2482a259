import { Refusal } from "@turngate/core/input/refusal";
import type { Invocation } from "@turngate/core/invocation/invocation";
import { inTransaction } from "@turngate/db/connection/transaction";
import { eraseReadBack } from "@turngate/db/invocations/run-store";
import { erasePayloads } from "@turngate/db/ledger/payload-store";
import { withActivity } from "../activity/record-activity.ts";
import type { Context } from "../instance/control.ts";
import { readInvocation } from "./read-invocations.ts";

/** Erases a call's input and read-back. Their digests stay, so the chain still verifies. */
export async function purgeInvocation(
  context: Context,
  { id }: { id: string },
): Promise<Invocation> {
  const { db, changes } = context.control;
  const summary = "Erased the input and the read-back.";
  const action = { action: "invocation.purge", subjectKind: "invocation", subjectId: id, summary };
  await withActivity(context, action, async () => {
    const { status, steps } = await readInvocation(context, id);
    if (status === "running") {
      throw new Refusal("conflict", "This call is still running. Purge it once it has ended.");
    }
    const decisionIds = steps.flatMap(({ decisionId }) => decisionId ?? []);
    await inTransaction(db.pool, async (sql) => {
      await erasePayloads(sql, decisionIds);
      await eraseReadBack(sql, id);
    });
  });
  changes.announce("invocations");
  changes.announce("ledger");
  return readInvocation(context, id);
}
