"use client";

import { useMutation } from "@tanstack/react-query";
import { Stethoscope } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { EmptyNote } from "../../ui/states.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";
import type { ExtensionProps } from "./extension.ts";
import { RunReport } from "./run-report.tsx";

export function Doctor({ extension: { id, doctor } }: ExtensionProps): ReactNode {
  const notAdmin = useMissingRole("admin");
  const examine = useMutation(
    useTRPC().extension.doctor.mutationOptions({
      onSuccess: ({ ok }) =>
        ok ? toast.success(`${id} is healthy.`) : toast.error(`The doctor of ${id} failed.`),
      onError: toastError,
    }),
  );
  return (
    <Section
      title="Health"
      actions={
        <Button
          size="sm"
          icon={Stethoscope}
          busy={examine.isPending}
          disabledReason={notAdmin}
          onClick={() => examine.mutate({ id, execute: true })}
        >
          Run the doctor
        </Button>
      }
    >
      {doctor ? (
        <Card>
          <RunReport run={doctor} open />
        </Card>
      ) : (
        <EmptyNote>Its doctor has not run yet.</EmptyNote>
      )}
    </Section>
  );
}
