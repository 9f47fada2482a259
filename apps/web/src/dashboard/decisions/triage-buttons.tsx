"use client";

import { useMutation } from "@tanstack/react-query";
import { BellOff, Check, type LucideIcon, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { TextAreaField } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";
import type { Group } from "./shown.ts";

function ResolveDialog({ group, onClose }: { group: Group; onClose(): void }): ReactNode {
  const resolve = useMutation(
    useTRPC().group.triage.mutationOptions({
      onSuccess() {
        toast.success("The group is resolved.");
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title="Resolve this group"
      description={`It reopens if ${group.type} by ${group.authorId} is rejected this way again.`}
      submitLabel="Resolve"
      mutation={resolve}
      onClose={onClose}
      onSubmit={(value) =>
        resolve.mutate({ id: group.id, status: "resolved", note: value("note") || undefined })
      }
    >
      <TextAreaField label="Note" name="note" hint="Optional. What was done about it?" />
    </FormDialog>
  );
}

/** `compact` leaves only the icons, for a row. */
export function TriageButtons({ group, compact }: { group: Group; compact?: boolean }): ReactNode {
  const { id } = group;
  const dialog = useDialog();
  const disabledReason = useMissingRole("reviewer");
  const triage = useMutation(
    useTRPC().group.triage.mutationOptions({
      onSuccess: (_, { status }) => toast.success(`The group is ${status}.`),
      onError: toastError,
    }),
  );
  const button = (verb: string, icon: LucideIcon, onClick: () => void): ReactNode => (
    <Button
      {...{ icon, onClick, disabledReason }}
      size="sm"
      variant={compact ? "ghost" : "secondary"}
      aria-label={compact ? verb : undefined}
      className="relative"
    >
      {compact ? undefined : verb}
    </Button>
  );
  return (
    <div className={compact ? "-mr-1.5 flex" : "flex gap-2"}>
      {group.status === "open" ? (
        <>
          {button("Resolve", Check, () => dialog.open(ResolveDialog, { group }))}
          {button("Mute", BellOff, () => triage.mutate({ id, status: "muted" }))}
        </>
      ) : (
        button("Reopen", RotateCcw, () => triage.mutate({ id, status: "open" }))
      )}
      {dialog.element}
    </div>
  );
}
