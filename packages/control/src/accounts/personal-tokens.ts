import { hasRole, type PersonActor, roleSchema } from "@turngate/core/access/actor";
import { type Page, pageFields } from "@turngate/core/input/page";
import { Refusal } from "@turngate/core/input/refusal";
import { reference, requiredText } from "@turngate/core/input/text";
import type { Tables } from "@turngate/db/accounts/team-transaction";
import {
  deleteToken,
  findPersonalToken,
  findPersonalTokens,
  insertPersonalToken,
  type PersonalToken,
  replaceSecret,
} from "@turngate/db/accounts/token-store";
import { z } from "zod";
import type { Context } from "../instance/control.ts";
import { changeTeam } from "./change-team.ts";
import { requireMember } from "./members.ts";
import { expiry, expiryAfterRotation, newSecret, toStoredToken } from "./secrets.ts";

export type { PersonalToken };

/** `personId` undefined: anyone's. */
async function requireToken(
  tables: Tables,
  id: string,
  personId: string | undefined,
): Promise<PersonalToken> {
  const token = await findPersonalToken(tables, id);
  if (token && token.personId === (personId ?? token.personId)) return token;
  throw Refusal.at("id", "not_found", `You have no token with the id "${id}".`);
}

export const createTokenInput = z.strictObject({
  name: requiredText(100),
  // Agents have a shell on their owners' laptops, and can read a token that is kept there.
  scope: roleSchema.default("viewer"),
  expiresAt: expiry,
});

export function createToken(
  context: Context<PersonActor>,
  { name, scope, expiresAt }: z.infer<typeof createTokenInput>,
): Promise<PersonalToken & { token: string }> {
  const { id: personId, role } = context.actor;
  const entry = { subjectId: personId, summary: `Made the ${scope} token "${name}".` };
  return changeTeam(context, { action: "token.create", ...entry }, async (tx) => {
    if (!hasRole(context.actor, scope)) {
      throw Refusal.at("scope", "forbidden", `A token's scope cannot exceed your role, ${role}.`);
    }
    await requireMember(tx, personId);
    const token = newSecret("person");
    const secret = toStoredToken(token, expiresAt);
    return { ...(await insertPersonalToken(tx, { personId, name, scope, ...secret })), token };
  });
}

export const listTokensInput = z.strictObject({
  everyone: z.boolean().default(false),
  ...pageFields,
});

export function listTokens(
  { control, actor }: Context<PersonActor>,
  { everyone, ...page }: z.infer<typeof listTokensInput>,
): Promise<Page<PersonalToken>> {
  if (everyone && !hasRole(actor, "admin")) {
    throw Refusal.at("everyone", "forbidden", "Only an admin can list other people's tokens.");
  }
  return findPersonalTokens(control.db, { personId: everyone ? undefined : actor.id, ...page });
}

export const rotateTokenInput = z.strictObject({ id: reference, expiresAt: expiry });

export async function rotateToken(
  context: Context<PersonActor>,
  { id, expiresAt }: z.infer<typeof rotateTokenInput>,
): Promise<PersonalToken & { token: string }> {
  const { name, personId } = await requireToken(context.control.db, id, context.actor.id);
  const entry = { subjectId: personId, summary: `Rotated the token "${name}".` };
  return changeTeam(context, { action: "token.rotate", ...entry }, async (tx) => {
    const old = await requireToken(tx, id, personId);
    const token = newSecret("person");
    const secret = toStoredToken(token, expiryAfterRotation(old, expiresAt));
    return { ...old, ...(await replaceSecret(tx, { id }, secret)), token };
  });
}

export async function revokeToken(
  context: Context<PersonActor>,
  id: string,
): Promise<PersonalToken> {
  const { control, actor } = context;
  const token = await requireToken(control.db, id, hasRole(actor, "admin") ? undefined : actor.id);
  const { name, personId } = token;
  const entry = { subjectId: personId, summary: `Revoked the token "${name}" of ${personId}.` };
  await changeTeam(context, { action: "token.revoke", ...entry }, (tx) => deleteToken(tx, id));
  return token;
}
