"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { formatBytes } from "@turngate/core/input/limits";
import { shortRevision } from "@turngate/core/lifecycle/plan";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { Disclosure } from "../../ui/code.tsx";
import { countOf } from "../../ui/format.ts";
import { List, Row, RowText } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { byCursor, Paged } from "../../ui/paged.tsx";
import { Time } from "../../ui/time.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";
import { PlanDialog } from "./change/plan-dialog.tsx";
import { PlanView } from "./change/plan-view.tsx";
import { verbs } from "./change/verbs.ts";
import type { ExtensionProps } from "./extension.ts";

function KeptRevisions({ extension: { id, installed, revisions } }: ExtensionProps): ReactNode {
  const notAdmin = useMissingRole("admin");
  const dialog = useDialog();
  return (
    <Section title="Kept revisions" description="Each holds the code as well as the manifest.">
      <List aria-label="Kept revisions">
        {revisions.map(({ revision, version, active, fileCount, unpackedBytes, ...added }) => (
          <Row key={revision}>
            <RowText
              title={
                <>
                  {version}
                  <code className="ml-2 font-normal text-muted text-xs">
                    {shortRevision(revision)}
                  </code>
                </>
              }
              detail={
                <>
                  Added <Time at={added.addedAt} relative /> by {added.addedBy} ·{" "}
                  {countOf(fileCount, "file")}, {formatBytes(unpackedBytes)}
                </>
              }
            />
            {active && <Badge tone="accent">Current</Badge>}
            {!active && installed && (
              <Button
                size="sm"
                icon={Undo2}
                aria-label={`Roll back to ${version} (${shortRevision(revision)})`}
                disabledReason={notAdmin}
                onClick={() =>
                  dialog.open(PlanDialog, { request: { action: "rollback", id, revision } })
                }
              >
                Roll back
              </Button>
            )}
          </Row>
        ))}
      </List>
      {dialog.element}
    </Section>
  );
}

function History({ id }: { id: string }): ReactNode {
  const history = useInfiniteQuery(
    useTRPC().extension.history.infiniteQueryOptions({ id, limit: 20 }, byCursor),
  );
  return (
    <Section title="History">
      <Paged query={history} empty={null}>
        {(changes) => (
          <List aria-label="History">
            {changes.map(({ id, by, at, plan }) => (
              <li key={id} className="px-3.5 py-2.5">
                <Disclosure
                  summary={
                    <span className="min-w-0">
                      <span className="font-medium text-ink">
                        {verbs[plan.action].done}{" "}
                        {plan.action === "upgrade" || plan.action === "rollback" ? "to " : ""}
                        {(plan.to ?? plan.from)?.version}
                      </span>{" "}
                      <Time at={at} relative /> by {by}
                    </span>
                  }
                >
                  <div className="pt-1 pb-1.5 sm:pl-4.5">
                    <PlanView plan={plan} />
                  </div>
                </Disclosure>
              </li>
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}

export function RevisionsTab({ extension }: ExtensionProps): ReactNode {
  return (
    <>
      <KeptRevisions extension={extension} />
      <History id={extension.id} />
    </>
  );
}
