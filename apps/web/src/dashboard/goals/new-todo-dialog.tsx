"use client";

import type { ReactNode } from "react";
import { SelectField, TextAreaField, TextField } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { useAll } from "../api/use-all.ts";
import { usePropose } from "../api/use-propose.ts";

/** A choice of one agent, or of none, which reads as `noneLabel` and has the value "". */
export function AgentSelect(props: { label: string; name: string; noneLabel: string }): ReactNode {
  const { noneLabel, ...field } = props;
  const agents = (useAll("agent").data ?? []).filter(({ status }) => status !== "revoked");
  const options = agents.map(({ id }) => ({ value: id, label: id }));
  return <SelectField {...field} options={[{ value: "", label: noneLabel }, ...options]} />;
}

export function NewTodoDialog({ goalId, onClose }: { goalId: string; onClose(): void }): ReactNode {
  const create = usePropose(goalId, "todo.create", { onSuccess: onClose });
  return (
    <FormDialog
      title="New todo"
      submitLabel="Create todo"
      mutation={create}
      onSubmit={(value) =>
        create.mutate({
          title: value("title"),
          description: value("description") || undefined,
          owner: value("owner") || undefined,
        })
      }
      onClose={onClose}
    >
      <TextField label="Title" name="title" autoComplete="off" required />
      <TextAreaField label="Description" name="description" hint="Optional." rows={4} />
      <AgentSelect label="Owner" name="owner" noneLabel="Nobody yet" />
    </FormDialog>
  );
}
