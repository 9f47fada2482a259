import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { CodeBlock } from "../../ui/code.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Actions } from "../../ui/form.tsx";

interface ShownOnceProps {
  title: string;
  /** What the secret is: "token", "link". */
  label: string;
  secret: string;
  wide?: boolean;
  onClose(): void;
  /** What to do with it. */
  children?: ReactNode;
}

export function ShownOnceDialog({ label, secret, children, ...dialog }: ShownOnceProps): ReactNode {
  return (
    <Dialog {...dialog} description={`Copy the ${label} now. It is shown only this once.`}>
      <CodeBlock label={label}>{secret}</CodeBlock>
      {children}
      <Actions>
        <Button variant="primary" onClick={dialog.onClose}>
          Done
        </Button>
      </Actions>
    </Dialog>
  );
}
