import type { StoredGitSettings } from "@turngate/db/invocations/git-settings-store";
import type { Readiness } from "@turngate/execution/providers/provider";

export const gitRepair =
  'An admin sets the token and repositories on the page of the capability issue_fix, or runs "turngate git configure --token-file FILE --repositories OWNER/NAME".';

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
