import clsx from "clsx";
import type { ReactNode } from "react";
import { OutcomeBadge } from "../../ui/badge.tsx";
import { List, linkedRow } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { Time } from "../../ui/time.tsx";
import { DecisionRowLink } from "./decision-link.tsx";
import { nameOf, subjectOf } from "./describe-decision.ts";
import type { Explanation } from "./shown.ts";

export function Neighbours({ explanation }: { explanation: Explanation }): ReactNode {
  const { before, decision, after } = explanation;
  if (before.length + after.length === 0) return null;
  return (
    <Section
      level={3}
      title="Before and after"
      description={`What ${decision.proposal.author.id} did in this goal, oldest first.`}
    >
      <List aria-label="Before and after">
        {[...before, decision, ...after].map((one) => (
          <li
            key={one.id}
            aria-current={one === decision || undefined}
            className={clsx(
              linkedRow,
              "flex items-center gap-2 px-3 py-1.5 aria-[current]:bg-accent-soft/60",
            )}
          >
            <span className="flex w-21 shrink-0">
              <OutcomeBadge outcome={one.outcome} />
            </span>
            <p className="min-w-0 flex-1 truncate">
              <DecisionRowLink id={one.id} className="mr-2">
                {nameOf(one)}
              </DecisionRowLink>
              <bdi className="text-muted">
                {one.phase === "direct" ? subjectOf(one) : one.phase}
              </bdi>
            </p>
            <span className="text-muted text-xs">
              <Time at={one.decidedAt} />
            </span>
          </li>
        ))}
      </List>
    </Section>
  );
}
