// A user's project. Each expected error shows that a type is real, and has not decayed to `any`.
import { createClient, type Outputs } from "turngate/client";
import { type Code, decide, emptyState, hashOf, readManifest } from "turngate/core";

declare const process: { argv: string[] };

function check(condition: boolean, what: string): void {
  if (!condition) throw new Error(`Expected ${what}.`);
}

const [url, token] = process.argv.slice(2);
const client = createClient({ url, token });

const rejections: Outputs["decision"]["list"] = await client.decision.list.query({
  outcome: "rejected",
});
const codes: (Code | null)[] = rejections.items.map(({ code }) => code);
for (const code of ["not_authorized", "quota_exceeded", "gate_open", "state_conflict"] as const) {
  check(codes.includes(code), `the tour to be refused with ${code}`);
}

const { decision } = decide(
  emptyState("library"),
  {
    type: "todo.create",
    payload: { title: "Try it" },
    author: { kind: "agent", id: "newcomer" },
    idempotencyKey: "first",
  },
  { now: "2030-01-01T00:00:00.000Z", newId: (prefix) => `${prefix}_1` },
);
check(decision.code === "not_authorized", "an agent to start with no authority");
check(hashOf(decision) === decision.hash, "a decision's hash to be reproducible");
check(!readManifest("[provider]").ok, "an empty manifest to be refused");

export async function mistakes(): Promise<void> {
  // @ts-expect-error: there is no such outcome.
  await client.decision.list.query({ outcome: "maybe" });
  // @ts-expect-error: a goal needs a title.
  await client.goal.create.mutate({ id: "untitled" });
  // @ts-expect-error: a sequence is a number.
  rejections.items[0].sequence satisfies string;
  // @ts-expect-error: a count is a number.
  (await client.inbox.count.query()).total satisfies string;
  // @ts-expect-error: there is no such code.
  decision.code satisfies "too_late";
}
