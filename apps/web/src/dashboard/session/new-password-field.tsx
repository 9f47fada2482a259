import type { ReactNode } from "react";
import { TextField } from "../../ui/field.tsx";

export function NewPasswordField(props: { label: string; name: string }): ReactNode {
  return (
    <TextField
      {...props}
      type="password"
      autoComplete="new-password"
      hint="10 characters or more."
      minLength={10}
      required
    />
  );
}
