"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { OutcomeBadge } from "../../ui/badge.tsx";
import { List, Row, RowLink, RowText } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { byCursor, Paged } from "../../ui/paged.tsx";
import { EmptyNote } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useTRPC } from "../api/trpc.ts";
import { linkTo } from "../frame/links.ts";

export function RecentCalls({ capabilityId }: { capabilityId: string }): ReactNode {
  const calls = useInfiniteQuery(
    useTRPC().invocation.list.infiniteQueryOptions({ capabilityId, limit: 10 }, byCursor),
  );
  return (
    <Section title="Recent calls">
      <Paged query={calls} empty={<EmptyNote>No one has called it yet.</EmptyNote>}>
        {(items) => (
          <List aria-label="Recent calls">
            {items.map(({ id, status, operation, author, goalId, createdAt, decision }) => (
              <Row key={id}>
                <span className="w-23 shrink-0">
                  <OutcomeBadge outcome={status} />
                </span>
                <RowText
                  title={<RowLink href={linkTo.decision(decision.id)}>{operation}</RowLink>}
                  detail={`${author.id} in ${goalId}`}
                />
                <span className="text-muted">
                  <Time at={createdAt} relative />
                </span>
              </Row>
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}
