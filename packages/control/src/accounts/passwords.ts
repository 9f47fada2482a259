import { Refusal } from "@turngate/core/input/refusal";
import { deleteLinks } from "@turngate/db/accounts/link-store";
import {
  deleteLogins,
  findPasswordHash,
  savePasswordHash,
} from "@turngate/db/accounts/person-store";
import { inTeamTransaction, type Tables } from "@turngate/db/accounts/team-transaction";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { z } from "zod";
import { recordActivity } from "../activity/record-activity.ts";
import type { Context } from "../instance/control.ts";
import type { Services } from "../instance/services.ts";
import { changeTeam } from "./change-team.ts";
import { linkToken, newPassword, presentedPassword } from "./fields.ts";
import { issueLink, requireLink } from "./links.ts";
import { requireMember } from "./members.ts";

/** Whoever knew the old password is signed out, and no older reset link can undo the change. */
async function replacePassword(
  tables: Tables,
  id: string,
  hash: string,
  keptLoginId?: string,
): Promise<void> {
  await savePasswordHash(tables, id, hash);
  await deleteLogins(tables, id, keptLoginId);
  await deleteLinks(tables, { kind: "reset", email: id });
}

export const changePasswordInput = z.strictObject({
  currentPassword: presentedPassword,
  newPassword,
});

export async function changePassword(
  context: Context & { loginId: string },
  input: z.infer<typeof changePasswordInput>,
): Promise<void> {
  const { control, actor, loginId } = context;
  await control.accounts.limitGuesses({ source: loginId, email: actor.id }, async () => {
    const hash = await findPasswordHash(control.db, actor.id);
    if (hash && (await verifyPassword({ hash, password: input.currentPassword }))) return;
    const message = hash
      ? "That is not your current password."
      : "You use single sign-on and have no password. An admin's reset link sets one.";
    throw Refusal.at("currentPassword", "invalid", message);
  });
  const hash = await hashPassword(input.newPassword);
  const entry = { subjectId: actor.id, summary: "Changed their password." };
  await changeTeam(context, { action: "member.changePassword", ...entry }, (tx) =>
    replacePassword(tx, actor.id, hash, loginId),
  );
}

export function createResetLink(
  context: Context,
  id: string,
): Promise<{ url: string; expiresAt: string }> {
  const entry = { subjectId: id, summary: `Made a password reset link for ${id}.` };
  return changeTeam(context, { action: "member.createResetLink", ...entry }, async (tx) => {
    await requireMember(tx, id);
    const purpose = { kind: "reset", email: id, role: null, createdBy: context.actor.id } as const;
    const { url, expiresAt } = await issueLink(context.control, tx, purpose);
    return { url, expiresAt };
  });
}

export const resetPasswordInput = z.object({ token: linkToken, password: newPassword });

export async function resetPassword(
  services: Services,
  { token, password }: z.infer<typeof resetPasswordInput>,
): Promise<string> {
  const hash = await hashPassword(password);
  const { email, createdBy } = await inTeamTransaction(services.db, async (tx) => {
    const link = await requireLink(tx, token, "reset");
    await replacePassword(tx, link.email, hash);
    return link;
  });
  services.changes.announce("team");
  await recordActivity(services, {
    actorId: email,
    action: "member.resetPassword",
    subjectKind: "member",
    subjectId: email,
    outcome: "done",
    summary: `Set a new password with a link from ${createdBy}.`,
  });
  return email;
}
