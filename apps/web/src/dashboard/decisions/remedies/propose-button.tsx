"use client";

import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { TextAreaField } from "../../../ui/field.tsx";
import { FormDialog } from "../../../ui/form-dialog.tsx";
import { Card } from "../../../ui/list.tsx";
import { useDialog } from "../../../ui/use-dialog.tsx";
import { usePropose } from "../../api/use-propose.ts";
import { useMissingRole } from "../../session/person.tsx";

interface Offer {
  goalId: string;
  verb: string;
  type: string;
  payload: Record<string, unknown>;
  /** What the proposal changes, and its state before and after. */
  change: { subject: string; before: string; after: string };
  warning?: string;
  takesNote?: boolean;
}

function ProposeDialog({ onClose, ...offer }: Offer & { onClose(): void }): ReactNode {
  const { goalId, verb, type, payload, change, warning, takesNote } = offer;
  const propose = usePropose(goalId, type, { onSuccess: onClose });
  return (
    <FormDialog
      title={verb}
      description={warning ?? `This proposes ${type} in your name.`}
      submitLabel={verb}
      danger={warning !== undefined}
      mutation={propose}
      onClose={onClose}
      onSubmit={(value) => propose.mutate({ ...payload, note: value("note") || undefined })}
    >
      <Card className="space-y-2 p-3">
        <p className="whitespace-pre-wrap">{change.subject}</p>
        <p className="flex flex-wrap items-center gap-2">
          <Badge>{change.before}</Badge>
          <ArrowRight role="img" aria-label="becomes" className="size-3.5 text-muted" />
          <Badge tone="accent">{change.after}</Badge>
        </p>
      </Card>
      {takesNote && <TextAreaField label="Note" name="note" hint="Optional." />}
    </FormDialog>
  );
}

/** Shows what a reviewer's proposal would change, and then makes it. */
export function ProposeButton(offer: Offer): ReactNode {
  const dialog = useDialog();
  return (
    <>
      <Button
        size="sm"
        disabledReason={useMissingRole("reviewer")}
        onClick={() => dialog.open(ProposeDialog, offer)}
      >
        {offer.verb}
      </Button>
      {dialog.element}
    </>
  );
}
