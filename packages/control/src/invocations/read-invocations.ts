import { type Page, pageFields } from "@turngate/core/input/page";
import { Refusal } from "@turngate/core/input/refusal";
import { reference } from "@turngate/core/input/text";
import type { Invocation } from "@turngate/core/invocation/invocation";
import type { Decision } from "@turngate/core/kernel/decision";
import { type InvocationStatus, invocationStatuses } from "@turngate/core/kernel/entities";
import { findInvocation, findInvocations } from "@turngate/db/invocations/invocation-store";
import { findDecisions } from "@turngate/db/ledger/decision-store";
import { z } from "zod";
import type { Context } from "../instance/control.ts";
import { isAuthor, showInvocation } from "./show-invocation.ts";
import { waitWhile, withDeadline } from "./wait-for-call.ts";

export const getInvocationInput = z.strictObject({
  id: reference,
  /** Waits this long for a call that is held or running to end. */
  waitSeconds: z.number().min(0).max(60).default(0),
});

export const listInvocationsInput = z.strictObject({
  goalId: reference.optional(),
  capabilityId: reference.optional(),
  operation: reference.optional(),
  providerId: reference.optional(),
  authorId: reference.optional(),
  status: z.enum(invocationStatuses).optional(),
  ids: z.array(reference).max(200).optional(),
  ...pageFields,
});

export async function readInvocation({ control, actor }: Context, id: string): Promise<Invocation> {
  const found = await findInvocation(control.db.pool, id);
  if (!found || (actor.kind === "agent" && !isAuthor(actor, found.author))) {
    throw Refusal.at("id", "not_found", `There is no invocation "${id}".`);
  }
  const { input, readBack, ...stored } = found;
  const [decision] = await findDecisions(control.db.pool, [stored.decisionId]);
  return showInvocation(actor, stored, decision as Decision, { input, readBack });
}

export async function getInvocation(
  context: Context,
  { id, waitSeconds }: z.infer<typeof getInvocationInput>,
  hungUp?: AbortSignal,
): Promise<Invocation> {
  const open: InvocationStatus[] = ["held", "running"];
  const invocation = await readInvocation(context, id);
  if (waitSeconds === 0 || !open.includes(invocation.status)) return invocation;
  await withDeadline(waitSeconds, hungUp, (signal) => waitWhile(context, id, open, signal));
  return readInvocation(context, id);
}

export async function listInvocations(
  { control, actor }: Context,
  input: z.infer<typeof listInvocationsInput>,
): Promise<Page<Invocation>> {
  if (actor.kind === "agent" && (input.authorId ?? actor.id) !== actor.id) {
    return { items: [], nextCursor: null };
  }
  const own = actor.kind === "agent" ? { authorKind: "agent", authorId: actor.id } : {};
  const { items, nextCursor } = await findInvocations(control.db.pool, { ...input, ...own });
  const decisionIds = items.map(({ decisionId }) => decisionId);
  const decisions = await findDecisions(control.db.pool, decisionIds);
  const byId = new Map(decisions.map((decision) => [decision.id, decision]));
  return {
    items: items.map((item) => showInvocation(actor, item, byId.get(item.decisionId) as Decision)),
    nextCursor,
  };
}
