import { createHash } from "node:crypto";
import type { Actor } from "@turngate/core/access/actor";
import type { Services } from "../instance/services.ts";
import { longSecretVariable, readEnvironment } from "../instance/settings.ts";

export interface Accounts {
  actorForToken(token: string): Promise<Actor | undefined>;
}

export async function startAccounts({ settings }: Services): Promise<Accounts> {
  const variables = { TURNGATE_ADMIN_TOKEN: longSecretVariable.optional() };
  const adminToken = readEnvironment(settings.environment, variables).TURNGATE_ADMIN_TOKEN;
  const hash = (token: string): string => createHash("sha256").update(token).digest("hex");
  return {
    actorForToken: async (token) =>
      adminToken && hash(token) === hash(adminToken)
        ? { kind: "person", id: "admin", role: "admin" }
        : undefined,
  };
}
