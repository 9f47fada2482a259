import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { freshKey } from "../../api/fresh-key.ts";
import { useTRPCClient } from "../../api/trpc.ts";
import type { ShownDecision } from "../shown.ts";

export function usePropose(
  goalId: string,
): UseMutationResult<ShownDecision, Error, { type: string; payload: unknown }> {
  const client = useTRPCClient();
  return useMutation({
    async mutationFn(proposal) {
      const decision = await client.proposal.submit.mutate({
        ...proposal,
        goalId,
        idempotencyKey: freshKey(),
      });
      if (decision.reason) throw new Error(decision.reason);
      return decision;
    },
  });
}
