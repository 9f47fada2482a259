/** The first words of the kernel's own types, which `CAPABILITY.OPERATION` must never imitate. */
export const reservedCapabilityIds: ReadonlySet<string> = new Set([
  "todo",
  "gate",
  "evidence",
  "usage",
  "tool",
  "policy",
  "goal",
  "invocation",
  "github_pr_created",
]);
