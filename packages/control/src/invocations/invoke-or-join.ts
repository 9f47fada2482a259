import { randomUUID } from "node:crypto";
import { digestOf } from "@turngate/core/digest/digest";
import type { Invocation } from "@turngate/core/invocation/invocation";
import { followUpDeadline } from "@turngate/core/kernel/follow-up";
import { findLatestTwin, type Twin } from "@turngate/db/invocations/invocation-store";
import type { Context } from "../instance/control.ts";
import type { CallableOperation } from "./callable-operations.ts";
import { answerWithinSeconds, type InvokeInput, invokeCapability } from "./invoke-capability.ts";
import { readInvocation } from "./read-invocations.ts";
import { waitWhile, withDeadline } from "./wait-for-call.ts";

function isOpen(twin: Twin, { implementations }: CallableOperation): boolean {
  if (twin.status !== "held") return twin.status === "running" || twin.status === "uncertain";
  // A hold that can no longer be approved would keep its caller waiting for ever.
  const isSameCode = implementations.some(
    ({ providerId, revision }) => providerId === twin.providerId && revision === twin.revision,
  );
  return isSameCode && twin.hasInput && twin.now <= followUpDeadline(twin);
}

/** For callers that bring no key. A write that is already under way is not made a second time. */
export async function invokeOrJoin(
  context: Context,
  request: Omit<InvokeInput, "idempotencyKey">,
  hungUp?: AbortSignal,
): Promise<Invocation> {
  const { control, actor } = context;
  const operation = control.calls.operations.find(request);
  if (operation?.effect !== "write") {
    return invokeCapability(context, { ...request, idempotencyKey: `mcp-${randomUUID()}` }, hungUp);
  }
  const { goalId, capabilityId, todoId = null, providerId = null } = request;
  const identity = {
    goalId,
    capabilityId,
    operation: request.operation,
    todoId,
    author: { kind: actor.kind, id: actor.id },
    inputDigest: digestOf(request.input),
  };
  const twin = await findLatestTwin(control.db.pool, identity);
  if (twin && isOpen(twin, operation)) {
    await withDeadline(answerWithinSeconds, hungUp, (signal) =>
      waitWhile(context, twin.id, ["running"], signal),
    );
    return readInvocation(context, twin.id);
  }
  // Twins that arrive together see the same predecessor, and so share a key on any server.
  const idempotencyKey = `mcp-${digestOf([identity, providerId, twin?.id ?? null]).slice(0, 32)}`;
  return invokeCapability(context, { ...request, idempotencyKey }, hungUp);
}
