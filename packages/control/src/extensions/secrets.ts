import { Refusal } from "@turngate/core/input/refusal";
import { text } from "@turngate/core/input/text";
import { toAccess } from "@turngate/core/lifecycle/permissions";
import { extensionId } from "@turngate/core/manifest/turngate-form";
import { variableName } from "@turngate/core/manifest/turngate-runtime";
import { deleteSecret, findSecretFacts, saveSecret } from "@turngate/db/extensions/secret-store";
import { z } from "zod";
import type { StoredExtension } from "../catalog/catalog.ts";
import type { Context } from "../instance/control.ts";
import { checkHealth, notifyIfUnready } from "./check-health.ts";
import { loadExtension, publishChange, secretOwner } from "./load-extension.ts";
import { logAction } from "./log-action.ts";

export const secretInput = z.strictObject({ id: extensionId, name: variableName });
export const setSecretInput = secretInput.extend({
  value: text(64 * 1024).refine((value) => value.trim(), "Must not be blank"),
});

/** All that is ever shown of a secret. */
export interface SecretStatus {
  name: string;
  /** The extension asks for it. One that it does not ask for is kept, and given to nobody. */
  declared: boolean;
  isSet: boolean;
  setBy: string | null;
  setAt: string | null;
}

export interface SecretChange {
  id: string;
  name: string;
  declared: boolean;
}

function declaredBy(extension: StoredExtension | null): string[] {
  if (!extension) return [];
  return [...extension.manifest.permissions.secrets, ...toAccess(extension.allowed).secrets];
}

export async function listSecrets(
  { control }: Context,
  { id }: { id: string },
): Promise<SecretStatus[]> {
  const declared = declaredBy(await loadExtension(control, id));
  const stored = new Map((await findSecretFacts(control.db, id)).map((it) => [it.name, it]));
  return [...new Set([...declared, ...stored.keys()])].sort().map((name) => ({
    name,
    declared: declared.includes(name),
    isSet: stored.has(name),
    setBy: stored.get(name)?.setBy ?? null,
    setAt: stored.get(name)?.setAt ?? null,
  }));
}

/** The extension need not exist or declare it yet: the doctor of its next revision may need it. */
export function setSecret(
  context: Context,
  { id, name, value }: z.infer<typeof setSecretInput>,
): Promise<SecretChange> {
  const { control, actor } = context;
  return logAction(context, { verb: "setSecret", id }, async (entry) => {
    const sealed = control.vault.seal(value, secretOwner(id, name));
    await saveSecret(control.db, { extensionId: id, name, sealed, setBy: actor.id });
    const extension = await loadExtension(control, id);
    const declared = declaredBy(extension).includes(name);
    if (declared && extension?.enabled) await checkHealth(control, id, actor.id);
    await publishChange(control);
    entry.summary = `Set the secret ${name} of ${id}.`;
    return { id, name, declared };
  });
}

export function removeSecret(
  context: Context,
  { id, name }: z.infer<typeof secretInput>,
): Promise<SecretChange> {
  const { control } = context;
  return logAction(context, { verb: "removeSecret", id }, async (entry) => {
    const wasReady = control.extensions.catalog().extensions.get(id)?.notReady === null;
    if (!(await deleteSecret(control.db, { extensionId: id, name }))) {
      throw Refusal.at("name", "not_found", `The secret ${name} of "${id}" is not set.`);
    }
    await publishChange(control);
    if (wasReady) await notifyIfUnready(control, id);
    entry.summary = `Removed the secret ${name} of ${id}.`;
    return { id, name, declared: declaredBy(await loadExtension(control, id)).includes(name) };
  });
}
