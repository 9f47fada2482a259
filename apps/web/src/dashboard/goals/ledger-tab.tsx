"use client";

import { useMutation } from "@tanstack/react-query";
import { Refusal } from "@turngate/core/input/refusal";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Callout } from "../../ui/callout.tsx";
import { CodeBlock } from "../../ui/code.tsx";
import { TextField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { countOf, formatCount } from "../../ui/format.ts";
import { Section } from "../../ui/page.tsx";
import { type Outputs, useTRPCClient } from "../api/trpc.ts";
import type { Goal, GoalProps } from "./goal.ts";

function readHead(typed: string): Goal["head"] | undefined {
  if (!typed) return undefined;
  const [, sequence, hash] = /^(\d{1,15}):([0-9a-f]{64})$/.exec(typed) ?? [];
  if (hash) return { sequence: Number(sequence), hash };
  throw Refusal.at("head", "invalid", "Give a sequence number, a colon and 64 hexadecimal digits.");
}

function Finding(props: { result: Outputs["ledger"]["verify"]; hadHead: boolean }): ReactNode {
  const { ok, head, firstBadSequence = 0, problem } = props.result;
  if (ok) {
    return (
      <Callout tone="good" role="status" title="The ledger is intact">
        Checked {countOf(head.sequence, "decision")}: the chain holds, and its effects add up to the
        goal's present state. {props.hadHead && "The earlier head is part of it."}
      </Callout>
    );
  }
  const title = `The ledger fails at decision ${formatCount(firstBadSequence)}`;
  return (
    <Callout tone="bad" role="alert" title={title}>
      {problem}
    </Callout>
  );
}

export function LedgerTab({ goal: { id, head } }: GoalProps): ReactNode {
  const client = useTRPCClient();
  const verify = useMutation({
    mutationFn: (typed: string) =>
      client.ledger.verify.query({ goalId: id, head: readHead(typed) }),
  });
  return (
    <div className="flex max-w-2xl flex-col gap-8">
      <Section
        title="Present head"
        description="Keep a copy elsewhere. Only an earlier head shows that a chain was cut short or rewritten whole."
      >
        <CodeBlock label="head">{`${head.sequence}:${head.hash}`}</CodeBlock>
      </Section>
      <Section
        title="Verify"
        description="Recomputes every decision's hash, and compares their effects with what is stored."
      >
        <Form error={verify.error} onSubmit={(value) => verify.mutate(value("head").trim())}>
          <TextField
            label="Earlier head"
            name="head"
            hint="Optional. One that you copied from this page or from the command line."
            placeholder="sequence:hash"
            autoComplete="off"
            spellCheck={false}
          />
          <Button
            type="submit"
            variant="primary"
            icon={ShieldCheck}
            className="self-start"
            busy={verify.isPending}
          >
            Verify the ledger
          </Button>
          {verify.data && <Finding result={verify.data} hadHead={Boolean(verify.variables)} />}
        </Form>
      </Section>
    </div>
  );
}
