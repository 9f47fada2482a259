import type { RunProvider } from "@turngate/execution/providers/provider";
import { storedGitProvider } from "../git/stored-git-provider.ts";
import type { Services } from "../instance/services.ts";

export interface BuiltInProvider {
  timeoutSeconds: number;
  run: RunProvider;
}

/** By provider id. Each is handed its settings here, and never the database. */
export function builtInProviders(services: Services): Map<string, BuiltInProvider> {
  return new Map([["git", storedGitProvider(services)]]);
}
