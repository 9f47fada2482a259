"use client";

import { useQuery } from "@tanstack/react-query";
import { type Outcome, outcomes } from "@turngate/core/kernel/decision";
import type { Policy } from "@turngate/core/policy/policy";
import Link from "next/link";
import type { ReactNode } from "react";
import { OutcomeBadge } from "../../ui/badge.tsx";
import { Callout } from "../../ui/callout.tsx";
import { Disclosure } from "../../ui/code.tsx";
import { countOf, formatCount } from "../../ui/format.ts";
import { List } from "../../ui/list.tsx";
import { EmptyNote, Loaded, LoadingState } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { type Outputs, useTRPCClient } from "../api/trpc.ts";
import { linkTo } from "../frame/links.ts";
import { useMissingRole } from "../session/person.tsx";

type Simulation = Outputs["policy"]["simulate"];

function FlipRow({ flip }: { flip: Simulation["changes"][number] }): ReactNode {
  const { decisionId, decidedAt, authorId, type, before, after } = flip;
  return (
    <li className="space-y-0.5 px-3.5 py-2">
      <p className="flex items-center gap-2">
        <span className="min-w-0 flex-1 truncate">
          {/* In a new tab, so that the draft stays. */}
          <Link
            href={linkTo.decision(decisionId)}
            prefetch={false}
            target="_blank"
            className="link"
          >
            {type}
          </Link>
          <span className="text-muted"> by {authorId}</span>
        </span>
        <span className="text-muted">
          <Time at={decidedAt} relative />
        </span>
      </p>
      <p className="text-muted">{after.reason ?? `Now ${before.outcome}: ${before.reason}`}</p>
    </li>
  );
}

function Flips({ to, simulation }: { to: Outcome; simulation: Simulation }): ReactNode {
  const count = simulation.changedTo[to];
  if (count === 0) return null;
  const listed = simulation.changes.filter(({ after }) => after.outcome === to);
  return (
    <Disclosure
      defaultOpen={simulation.changed <= 3}
      summary={
        <>
          <span className="text-ink">{formatCount(count)} would be</span>{" "}
          <OutcomeBadge outcome={to} />
        </>
      }
    >
      <List aria-label={`Would be ${to}`} className="max-h-64 overflow-y-auto">
        {listed.map((flip) => (
          <FlipRow key={flip.decisionId} flip={flip} />
        ))}
        {listed.length < count && (
          <li className="px-3.5 py-2 text-muted">
            {formatCount(count - listed.length)} later ones are counted, but not listed.
          </li>
        )}
      </List>
    </Disclosure>
  );
}

function summaryOf({ examined, changed }: Simulation): string {
  if (examined === 0) return "No agent has proposed anything here yet, so nothing would change.";
  const past = countOf(examined, "past decision");
  if (changed === 0) return `Nothing would change in the ${past} replayed.`;
  return `${formatCount(changed)} of ${past} would change.`;
}

/** Replays the goal's history under its present policy and under `policy`. It stores nothing. */
export function WhatIf({ goalId, policy }: { goalId: string; policy: Policy }): ReactNode {
  const client = useTRPCClient();
  const notReviewer = useMissingRole("reviewer");
  const simulation = useQuery({
    queryKey: [["policy", "simulate"], { goalId, policy }],
    queryFn: ({ signal }) => client.policy.simulate.mutate({ goalId, policy }, { signal }),
    enabled: !notReviewer,
    // A replay reads the whole ledger: once for each look, and not again with every decision.
    meta: { live: false },
    gcTime: 0,
  });
  if (notReviewer) return <EmptyNote>History cannot be replayed for you. {notReviewer}</EmptyNote>;
  return (
    <Loaded query={simulation} fallback={<LoadingState rows={1} />}>
      {(result) => (
        <div className="flex flex-col gap-2">
          <p role="status">{summaryOf(result)}</p>
          {outcomes.map((to) => (
            <Flips key={to} to={to} simulation={result} />
          ))}
          {result.warnings.length > 0 && (
            <Callout tone="warn">
              {[...new Set(result.warnings.map(({ message }) => message))].map((message) => (
                <p key={message}>{message}</p>
              ))}
            </Callout>
          )}
        </div>
      )}
    </Loaded>
  );
}
