import type { StoredGitSettings } from "@turngate/db/invocations/git-settings-store";
import type { Readiness } from "@turngate/execution/providers/provider";

export const gitRepair =
  "An admin sets the GitHub token and the allowed repositories on the page of the capability issue_fix, or with the procedure git.configure.";

export function gitReadiness(settings: StoredGitSettings | null): Readiness {
  const missing = [
    ...(settings?.sealedToken ? [] : ["no GitHub token"]),
    ...(settings?.repositories.length ? [] : ["no allowed repositories"]),
  ];
  if (missing.length === 0) return { ready: true };
  return {
    ready: false,
    cause: `The git provider has ${missing.join(" and ")}.`,
    repair: gitRepair,
  };
}
