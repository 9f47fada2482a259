"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { TextField } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { toast } from "../../ui/toast.tsx";
import { useTRPC } from "../api/trpc.ts";
import { NewPasswordField } from "./new-password-field.tsx";
import { usePerson } from "./person.tsx";

export function ChangePasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const person = usePerson();
  const change = useMutation(
    useTRPC().member.changePassword.mutationOptions({
      onSuccess() {
        toast.success("Your password is changed.");
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title="Change your password"
      description="This signs you out everywhere else."
      submitLabel="Change password"
      mutation={change}
      onSubmit={(value) =>
        change.mutate({
          currentPassword: value("currentPassword"),
          newPassword: value("newPassword"),
        })
      }
      onClose={onClose}
    >
      {/* Tells a password manager which login to update. */}
      <input hidden readOnly autoComplete="username" value={person.id} />
      <TextField
        label="Current password"
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        required
      />
      <NewPasswordField label="New password" name="newPassword" />
    </FormDialog>
  );
}
