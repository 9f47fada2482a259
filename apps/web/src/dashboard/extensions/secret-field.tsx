import type { ReactNode } from "react";
import { TextAreaField } from "../../ui/field.tsx";

/** Not a password input, which would drop the line breaks of a pasted private key. */
export function SecretField(props: { label: string; name: string; required?: boolean }): ReactNode {
  return (
    <TextAreaField
      {...props}
      code
      rows={1}
      autoComplete="off"
      hint="Stored encrypted, given only to this extension, and never shown again."
      className="[&_textarea]:[-webkit-text-security:disc]"
    />
  );
}
