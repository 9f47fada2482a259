import { initTRPC, type TRPCError } from "@trpc/server";
import { recordForbidden } from "@turngate/control/activity/record-activity";
import { refusalFor } from "@turngate/control/instance/refusal-for";
import { hasRole, type Role } from "@turngate/core/access/actor";
import { isJsonObject } from "@turngate/core/input/json";
import { limits } from "@turngate/core/input/limits";
import { problemsOf } from "@turngate/core/input/problem";
import { Refusal } from "@turngate/core/input/refusal";
import { ZodError } from "zod";
import { type ErrorShape, errorShape, shapeOfFault, shapeOfRefusal } from "../http/error-shape.ts";
import { forbidden } from "../http/guard.ts";
import type { GuardedExchange } from "../http/route.ts";

type RequestContext = Pick<GuardedExchange, "control" | "actor" | "credential" | "traffic">;

/** What to tell the caller, or undefined for an error of tRPC's own or a fault in Turngate. */
export function refusalIn({ code, cause }: TRPCError): Refusal | undefined {
  const isBadInput = code === "BAD_REQUEST" && cause instanceof ZodError;
  return isBadInput ? Refusal.invalid(problemsOf(cause)) : refusalFor(cause);
}

export function isFault(error: TRPCError): boolean {
  return error.code === "INTERNAL_SERVER_ERROR" && !refusalIn(error);
}

const t = initTRPC.context<RequestContext>().create({
  isDev: false,
  sse: {
    ping: { enabled: true, intervalMs: 10_000 },
    client: { reconnectAfterInactivityMs: 25_000 },
  },
  // Here and not in a middleware, which would miss what a subscription throws once it has begun.
  errorFormatter({ shape, error }): ErrorShape {
    const refusal = refusalIn(error);
    if (refusal) return shapeOfRefusal(refusal);
    if (isFault(error)) return shapeOfFault;
    const { message } = shape;
    return errorShape(shape.data, message, [{ field: null, message }]);
  },
});

export const router = t.router;

/** Open to every credential, an agent's too. */
export const procedure = t.procedure;

/** Counts each proposal against the rate limit. The call itself has counted for the first. */
export const batchProcedure = procedure.use(async ({ ctx, getRawInput, next }) => {
  const input = await getRawInput();
  const count = isJsonObject(input) && Array.isArray(input.proposals) ? input.proposals.length : 0;
  // A batch past its own limit is refused for that, with the clearer message.
  if (count > 1 && count <= limits.proposalsPerCall) {
    await ctx.traffic.spend(ctx.credential, count - 1);
  }
  return next();
});

function requireRole(least: Role) {
  return t.middleware(async ({ ctx, type, path, getRawInput, next }) => {
    const { actor } = ctx;
    if (actor.kind === "person" && hasRole(actor, least)) return next({ ctx: { actor } });
    const refusal = forbidden(actor, least);
    if (actor.kind === "person" && least === "admin" && type === "mutation") {
      const input = await getRawInput().catch(() => undefined);
      await recordForbidden(ctx, { action: path, input, summary: refusal.message });
    }
    throw refusal;
  });
}

export const viewerProcedure = procedure.use(requireRole("viewer"));
export const reviewerProcedure = procedure.use(requireRole("reviewer"));
export const adminProcedure = procedure.use(requireRole("admin"));

export const agentProcedure = procedure.use(({ ctx: { actor }, next }) => {
  if (actor.kind === "agent") return next({ ctx: { actor } });
  throw new Refusal(
    "forbidden",
    "This needs an agent's token, and yours is a person's. The command takes one in TURNGATE_TOKEN.",
  );
});

/** For what makes a credential. A token that could do so would outlive its own revocation. */
export const signedInProcedure = viewerProcedure.use(({ ctx: { credential }, next }) => {
  if (credential.kind === "login") return next({ ctx: { loginId: credential.id } });
  throw new Refusal("forbidden", "A token cannot do this. Sign in, and use the Team page.");
});
