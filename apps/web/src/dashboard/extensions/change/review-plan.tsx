"use client";

import type { Plan } from "@turngate/core/lifecycle/plan";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { Callout } from "../../../ui/callout.tsx";
import { Checkbox } from "../../../ui/controls.tsx";
import { Form } from "../../../ui/form.tsx";
import { LoadingState } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import { SecretField } from "../secret-field.tsx";
import { Allowances } from "./allowances.tsx";
import { PlanView } from "./plan-view.tsx";
import { type ChangeRequest, isStalePlan, usePlan } from "./use-plan.ts";
import { verbs } from "./verbs.ts";

interface ReviewPlanProps {
  request: ChangeRequest;
  cancelLabel?: string;
  onCancel(): void;
  onDone(plan: Plan): void;
}

export function ReviewPlan(props: ReviewPlanProps): ReactNode {
  const { request, cancelLabel = "Cancel", onCancel, onDone } = props;
  const [allow, setAllow] = useState<string[]>();
  // Acceptance is of one plan, and lapses when that plan is replaced.
  const [acceptedDigest, setAcceptedDigest] = useState<string>();
  const { planned, execution } = usePlan(request, allow);
  const plan = planned.error ? undefined : planned.data;
  const accepted = acceptedDigest === plan?.digest;
  const stale = isStalePlan(execution.error);

  function execute(value: (name: string) => string): void {
    if (!plan) return;
    const secrets = plan.missingSecrets
      .map((name): [string, string] => [name, value(`secret.${name}`).trim()])
      .filter(([, secret]) => secret);
    execution.mutate(
      { plan, secrets, acceptPermissions: accepted },
      {
        onSuccess(done) {
          toast.success(`${verbs[done.action].done} ${done.id}.`);
          onDone(done);
        },
      },
    );
  }

  function obstacle(): string | undefined {
    if (!plan || planned.isFetching) return "There is no plan to confirm yet.";
    if (plan.unchanged) return "There is nothing to change.";
    return plan.needsAcceptance && !accepted ? "Accept the new permissions first." : undefined;
  }

  const onlyAccess = request.action === "enable" && plan?.from?.enabled;
  const mayAllow = plan?.to?.installed && request.action !== "disable";
  return (
    <Form
      error={planned.error ?? (stale ? null : execution.error)}
      onSubmit={execute}
      actions={
        <>
          {plan?.runsDoctor && (
            <p role="status" className="mr-auto text-muted text-xs max-sm:w-full">
              {execution.isPending
                ? "Running its doctor…"
                : "Its doctor runs first, and must pass."}
            </p>
          )}
          <Button onClick={onCancel}>{cancelLabel}</Button>
          <Button
            type="submit"
            variant={request.action === "uninstall" ? "danger" : "primary"}
            busy={execution.isPending}
            disabledReason={obstacle()}
          >
            {onlyAccess ? "Save" : verbs[request.action].label}
          </Button>
        </>
      }
    >
      {planned.isPending && <LoadingState />}
      {plan && <PlanView plan={plan} />}
      {mayAllow && <Allowances plan={plan} allow={allow} onChange={setAllow} />}
      {plan?.missingSecrets.map((name) => (
        <SecretField key={name} label={`Secret ${name}`} name={`secret.${name}`} />
      ))}
      {stale && (
        <Callout tone="warn" role="alert">
          Something changed while you were reading, so nothing was done. The plan above is the new
          one.
        </Callout>
      )}
      {plan?.needsAcceptance && (
        <Checkbox
          label="I accept the new permissions"
          hint="None of its code runs before you do."
          className="rounded-lg bg-warn-soft px-3 py-2.5 font-medium"
          checked={accepted}
          onChange={({ target }) => setAcceptedDigest(target.checked ? plan.digest : undefined)}
        />
      )}
    </Form>
  );
}
