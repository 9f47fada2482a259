"use client";

import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CircleHelp, CirclePause, DoorClosed, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "../../ui/format.ts";
import { linkedRow, RowLink } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { Loaded, Skeleton } from "../../ui/states.tsx";
import { useTRPC } from "../api/trpc.ts";

const queues = [
  { key: "holds", icon: CirclePause, label: "Held proposals", need: "to approve or deny" },
  { key: "gates", icon: DoorClosed, label: "Open gates", need: "to answer" },
  { key: "uncertain", icon: CircleHelp, label: "Uncertain calls", need: "to look into" },
  { key: "requests", icon: SlidersHorizontal, label: "Policy requests", need: "for an admin" },
] as const;

export function NeedsYou(): ReactNode {
  const query = useQuery(useTRPC().inbox.count.queryOptions());
  return (
    <Section title="Waiting for a person">
      <Loaded query={query} fallback={<Skeleton className="h-42 lg:h-19.5" />}>
        {(counts) => (
          <ul aria-label="Waiting" className="grid grid-cols-2 gap-3 lg:grid-cols-4">
            {queues.map(({ key, icon: Icon, label, need }) => (
              <li key={key} className={clsx(linkedRow, "h-19.5 rounded-lg border px-3.5 py-3")}>
                <p className="flex items-center gap-2 font-medium">
                  <Icon className={clsx("size-3.5", counts[key] ? "text-warn" : "text-muted")} />
                  <RowLink href="/inbox">{label}</RowLink>
                </p>
                <p className="mt-1 truncate text-muted">
                  <b className={clsx("mr-1 font-semibold text-xl", counts[key] > 0 && "text-ink")}>
                    {formatCount(counts[key])}
                  </b>{" "}
                  {need}
                </p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
