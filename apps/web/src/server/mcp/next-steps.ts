import type { Code, Decision, Remedy } from "@turngate/core/kernel/decision";

function stepFor(remedy: Remedy): string {
  switch (remedy.kind) {
    case "grant":
      return "Give your user the link: an admin can add the grant there.";
    case "lift_denial":
      return "The policy forbids this. Do not work around it; tell your user.";
    case "raise_limit":
      return "An admin can raise the quota.";
    case "wait":
      return `Try again after ${remedy.until}.`;
    case "resolve_gate":
      return "A reviewer must resolve the gate; next_turn brings the verdict.";
    case "release_claim":
      return "Take another todo from next_turn.";
    case "claim_todo":
      return "Propose todo.claim first.";
    case "record_evidence":
      return "Propose evidence.record on the todo first.";
    case "resume_goal":
    case "resume_agent":
      return "Stop, and tell your user.";
  }
}

const stepsByCode: Partial<Record<Code, string>> = {
  unknown_type: "Check the name with find_capabilities.",
  invalid_payload: "Correct the input, and call again.",
  read_back_required: "Call the operation with the tool invoke.",
  review_denied: "Do not repeat it. Follow the reviewer's note, or ask your user.",
};

/** What an agent should do about a rejection. */
export function nextStepsAfter({ code, remedies, turn }: Decision): string {
  const steps = new Set([(code && stepsByCode[code]) ?? [], remedies.map(stepFor)].flat());
  if (steps.size === 0) steps.add("Call next_turn to see how the goal stands.");
  if (!turn.mayContinue) steps.add("Do no more in this goal until next_turn says that you may.");
  return [...steps].join(" ");
}
