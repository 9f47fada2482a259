import type { ReactNode } from "react";
import { Section } from "../../ui/page.tsx";
import { ShownOnceDialog } from "../team/shown-once-dialog.tsx";
import { ConnectSnippets } from "./connect-snippets.tsx";

export function AgentTokenDialog(props: { id: string; token: string; onClose(): void }): ReactNode {
  const { id, token, onClose } = props;
  return (
    <ShownOnceDialog
      title={`The token of ${id}`}
      label="token"
      secret={token}
      wide
      onClose={onClose}
    >
      <Section level={3} title="Connect it">
        <ConnectSnippets id={id} token={token} />
      </Section>
    </ShownOnceDialog>
  );
}
