import { useQuery } from "@tanstack/react-query";
import type { Problem } from "@turngate/core/input/problem";
import type { Policy } from "@turngate/core/policy/policy";
import { useDebounced } from "../../ui/use-debounced.ts";
import { useTRPCClient } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";

/** The warnings that saving would give. Only the server knows every operation, so it is asked. */
export function useWarnings(goalId: string, current: Policy | undefined): Problem[] {
  const client = useTRPCClient();
  const policy = useDebounced(current, 400);
  const isAdmin = !useMissingRole("admin");
  const { data } = useQuery({
    queryKey: [["proposal", "check"], { goalId, policy }],
    queryFn: () =>
      client.proposal.check.mutate({ goalId, type: "policy.set", payload: { policy } }),
    enabled: isAdmin && policy !== undefined,
    meta: { live: false },
    gcTime: 0,
  });
  // A warning names its rule by position, which holds only for the policy that was checked.
  return (policy === current && data?.warnings) || [];
}
