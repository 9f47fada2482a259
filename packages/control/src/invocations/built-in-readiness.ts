import type { Database } from "@turngate/db/connection/database";
import { findGitSettings } from "@turngate/db/invocations/git-settings-store";
import type { Readiness } from "@turngate/execution/providers/provider";
import { gitReadiness } from "../git/git-readiness.ts";

/** By provider id. Whatever changes one announces the topic "extensions". */
export async function builtInReadiness(db: Database): Promise<Map<string, Readiness>> {
  return new Map([["git", gitReadiness(await findGitSettings(db))]]);
}
