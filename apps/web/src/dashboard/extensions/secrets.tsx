"use client";

import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";

import { FormDialog } from "../../ui/form-dialog.tsx";
import { List, Row, RowText } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { Time } from "../../ui/time.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";
import type { ExtensionProps } from "./extension.ts";
import { SecretField } from "./secret-field.tsx";

interface DialogProps {
  id: string;
  name: string;
  onClose(): void;
}

function SetSecretDialog({ id, name, onClose }: DialogProps): ReactNode {
  const set = useMutation(useTRPC().extension.setSecret.mutationOptions({ onSuccess: onClose }));
  return (
    <FormDialog
      title={`Set ${name}`}
      submitLabel="Save secret"
      mutation={set}
      onSubmit={(value) => set.mutate({ id, name, value: value("value").trim() })}
      onClose={onClose}
    >
      <SecretField label="Value" name="value" required />
    </FormDialog>
  );
}

function RemoveSecretDialog({ id, name, onClose }: DialogProps): ReactNode {
  const remove = useMutation(
    useTRPC().extension.removeSecret.mutationOptions({ onSuccess: onClose }),
  );
  return (
    <FormDialog
      title={`Remove ${name}?`}
      description="If the extension needs it, it is not ready until the secret is set again."
      submitLabel="Remove secret"
      danger
      mutation={remove}
      onSubmit={() => remove.mutate({ id, name })}
      onClose={onClose}
    />
  );
}

export function Secrets({ extension: { id, secrets } }: ExtensionProps): ReactNode {
  const notAdmin = useMissingRole("admin");
  const dialog = useDialog();
  return (
    <Section title="Secrets">
      <List aria-label="Secrets">
        {secrets.map(({ name, declared, isSet, setBy, setAt }) => (
          <Row key={name}>
            <RowText
              title={<code className="text-xs">{name}</code>}
              detail={
                setAt && (
                  <>
                    Set <Time at={setAt} relative /> by {setBy}
                  </>
                )
              }
            />
            {!isSet && <Badge tone="warn">Not set</Badge>}
            {!declared && <Badge>Unused</Badge>}
            <Button
              size="sm"
              aria-label={`${isSet ? "Replace" : "Set"} ${name}`}
              disabledReason={notAdmin}
              onClick={() => dialog.open(SetSecretDialog, { id, name })}
            >
              {isSet ? "Replace" : "Set"}
            </Button>
            {isSet && (
              <Button
                size="sm"
                variant="ghost"
                icon={Trash2}
                aria-label={`Remove ${name}`}
                disabledReason={notAdmin}
                onClick={() => dialog.open(RemoveSecretDialog, { id, name })}
              />
            )}
          </Row>
        ))}
      </List>
      {dialog.element}
    </Section>
  );
}
