"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { emptyPolicy } from "@turngate/core/policy/policy";
import { History } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { JsonDisclosure } from "../../ui/code.tsx";
import { Section } from "../../ui/page.tsx";
import { byCursor, Paged } from "../../ui/paged.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { type Outputs, useTRPC } from "../api/trpc.ts";
import { linkTo } from "../frame/links.ts";
import { type GoalProps, goalLinks } from "../goals/goal.ts";
import { useMissingRole } from "../session/person.tsx";
import { PolicyDiff } from "./policy-diff.tsx";
import { SavePolicyDialog } from "./save-policy-dialog.tsx";

type Version = Outputs["policy"]["history"]["items"][number];

function VersionSection(props: GoalProps & { entry: Version; previous?: Version }): ReactNode {
  const { goal, entry, previous } = props;
  const { version, policy, setBy, setAt, decisionId } = entry;
  const notAdmin = useMissingRole("admin");
  const dialog = useDialog();
  const restore = (): void =>
    dialog.open(SavePolicyDialog, {
      title: `Restore version ${version}?`,
      goalId: goal.id,
      base: goal.policy,
      baseVersion: goal.policyVersion,
      policy,
    });
  return (
    <Section
      title={`Version ${version}`}
      description={
        <>
          <Link href={linkTo.decision(decisionId)} prefetch={false} className="link">
            Saved
          </Link>{" "}
          by {setBy} <Time at={setAt} relative />
        </>
      }
      actions={
        version >= goal.policyVersion ? (
          <Badge tone="accent">In force</Badge>
        ) : (
          <Button size="sm" icon={History} disabledReason={notAdmin} onClick={restore}>
            Restore version {version}
          </Button>
        )
      }
    >
      <PolicyDiff before={previous?.policy ?? emptyPolicy} after={policy} />
      <JsonDisclosure label="Whole policy" value={policy} />
      {dialog.element}
    </Section>
  );
}

export function HistoryTab({ goal }: GoalProps): ReactNode {
  const history = useInfiniteQuery(
    useTRPC().policy.history.infiniteQueryOptions({ goalId: goal.id, limit: 11 }, byCursor),
  );
  return (
    <Paged
      query={history}
      empty={
        <EmptyState
          icon={History}
          title="No policy has been saved"
          action={<ButtonLink href={goalLinks.policy(goal.id)}>Write the policy</ButtonLink>}
        >
          Each version will be listed here, with what it changed.
        </EmptyState>
      }
    >
      {(versions) => (
        <div className="flex flex-col gap-6">
          {/* The oldest that is loaded waits for the one before it, against which it is compared. */}
          {versions.slice(0, history.hasNextPage ? -1 : undefined).map((entry, index) => (
            <VersionSection
              key={entry.version}
              goal={goal}
              entry={entry}
              previous={versions[index + 1]}
            />
          ))}
        </div>
      )}
    </Paged>
  );
}
