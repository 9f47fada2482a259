import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { freshKey } from "./fresh-key.ts";
import { type Outputs, useTRPCClient } from "./trpc.ts";

export type Client = ReturnType<typeof useTRPCClient>;
type Answer = Outputs["proposal"]["submit"];

/** Submits a person's proposal. A rejection is thrown, in the shape in which forms show errors. */
export async function propose(
  client: Client,
  proposal: { goalId: string; type: string; payload: object },
): Promise<Answer> {
  const answer = await client.proposal.submit.mutate({ ...proposal, idempotencyKey: freshKey() });
  if (!answer.reason) return answer;
  const problems = answer.checks.flatMap((check) => check.problems ?? []);
  throw Object.assign(new Error(answer.reason), { problems });
}

/** `mutate` takes the payload. */
export function usePropose(
  goalId: string,
  type: string,
  callbacks: { onSuccess?(answer: Answer): void; onError?(error: Error): void } = {},
): UseMutationResult<Answer, Error, object> {
  const client = useTRPCClient();
  return useMutation({
    mutationFn: (payload) => propose(client, { goalId, type, payload }),
    ...callbacks,
  });
}
