import { type Page, pageFields } from "@turngate/core/input/page";
import { type Agent, findAgents } from "@turngate/db/accounts/agent-store";
import { z } from "zod";
import { personId } from "../accounts/fields.ts";
import type { Context } from "../instance/control.ts";

export const listAgentsInput = z.strictObject({
  status: z.enum(["active", "suspended", "revoked"]).optional(),
  ownerId: personId.optional(),
  ...pageFields,
});

export function listAgents(
  { control }: Context,
  input: z.infer<typeof listAgentsInput>,
): Promise<Page<Agent>> {
  return findAgents(control.db, input);
}
