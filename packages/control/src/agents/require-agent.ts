import { Refusal } from "@turngate/core/input/refusal";
import { type Agent, findAgent } from "@turngate/db/accounts/agent-store";
import type { Tables } from "@turngate/db/accounts/team-transaction";
import type { Context } from "../instance/control.ts";

export type { Agent };

async function requireAgentIn(tables: Tables, id: string): Promise<Agent> {
  const agent = await findAgent(tables, id);
  if (agent) return agent;
  throw Refusal.at("id", "not_found", `No agent has the id "${id}".`);
}

export function requireAgent({ control }: Context, id: string): Promise<Agent> {
  return requireAgentIn(control.db, id);
}

export async function requireUnrevokedAgent(tables: Tables, id: string): Promise<Agent> {
  const agent = await requireAgentIn(tables, id);
  if (agent.status !== "revoked") return agent;
  throw Refusal.at("id", "conflict", `Agent "${id}" was revoked for good. Create another.`);
}
