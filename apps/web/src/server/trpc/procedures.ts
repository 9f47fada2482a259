import { initTRPC, TRPCError } from "@trpc/server";
import { refusalFor } from "@turngate/control/instance/refusal-for";
import { hasRole, type Role } from "@turngate/core/access/actor";
import { isJsonObject } from "@turngate/core/input/json";
import { limits } from "@turngate/core/input/limits";
import { type Problem, problemsOf } from "@turngate/core/input/problem";
import { Refusal } from "@turngate/core/input/refusal";
import { ZodError } from "zod";
import { forbidden } from "../http/guard.ts";
import { internalErrorMessage, statusOfRefusal } from "../http/respond.ts";
import type { GuardedExchange } from "../http/route.ts";

function problemsIn(error: TRPCError): Problem[] {
  if (error.cause instanceof Refusal) return error.cause.problems;
  return error.code === "INTERNAL_SERVER_ERROR" ? [] : [{ field: null, message: error.message }];
}

type RequestContext = Pick<GuardedExchange, "control" | "actor" | "credential" | "traffic">;

const t = initTRPC.context<RequestContext>().create({
  isDev: false,
  sse: {
    ping: { enabled: true, intervalMs: 10_000 },
    client: { reconnectAfterInactivityMs: 25_000 },
  },
  errorFormatter: ({ shape, error }) => ({
    ...shape,
    message: error.code === "INTERNAL_SERVER_ERROR" ? internalErrorMessage : shape.message,
    data: { ...shape.data, problems: problemsIn(error) },
  }),
});

export function toTrpcError(refusal: Refusal): TRPCError {
  const { trpcCode } = statusOfRefusal[refusal.kind];
  return new TRPCError({ code: trpcCode, message: refusal.message, cause: refusal });
}

export const router = t.router;

/** The call itself has been counted, and so its first proposal. */
async function countProposals(
  { traffic, credential }: RequestContext,
  input: unknown,
): Promise<void> {
  const proposals = isJsonObject(input) ? input.proposals : undefined;
  // A batch past its own limit is refused for that, with the clearer message.
  if (!Array.isArray(proposals) || proposals.length > limits.proposalsPerCall) return;
  await traffic.spend(credential, Math.max(proposals.length - 1, 0))?.catch((refusal) => {
    throw toTrpcError(refusal);
  });
}

/** Open to every credential, an agent's too. */
export const procedure = t.procedure.use(async ({ ctx, path, getRawInput, next }) => {
  if (path === "proposal.submitMany") await countProposals(ctx, await getRawInput());
  const result = await next();
  if (result.ok) return result;
  const { cause, code } = result.error;
  const badInput = code === "BAD_REQUEST" && cause instanceof ZodError;
  const refusal = badInput ? Refusal.invalid(problemsOf(cause)) : refusalFor(cause);
  if (refusal) throw toTrpcError(refusal);
  return result;
});

function requireRole(least: Role) {
  return t.middleware(({ ctx: { actor }, next }) => {
    if (actor.kind === "person" && hasRole(actor, least)) return next({ ctx: { actor } });
    throw forbidden(actor, least);
  });
}

export const viewerProcedure = procedure.use(requireRole("viewer"));
export const reviewerProcedure = procedure.use(requireRole("reviewer"));
export const adminProcedure = procedure.use(requireRole("admin"));

export const agentProcedure = procedure.use(({ ctx: { actor }, next }) => {
  if (actor.kind === "agent") return next({ ctx: { actor } });
  throw new Refusal("forbidden", "This needs an agent's token.");
});

/** For what makes a credential. A token that could do so would outlive its own revocation. */
export const signedInProcedure = viewerProcedure.use(({ ctx: { credential }, next }) => {
  if (credential.kind === "login") return next({ ctx: { loginId: credential.id } });
  throw new Refusal("forbidden", "A token cannot do this. Sign in, and use the Team page.");
});
