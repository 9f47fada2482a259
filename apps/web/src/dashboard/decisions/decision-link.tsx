"use client";

import Link from "next/link";
import { useQueryState } from "nuqs";
import type { ComponentProps, ReactNode } from "react";
import { RowLink } from "../../ui/list.tsx";
import { linkTo } from "../frame/links.ts";

/** The decision whose panel is open. */
export function useOpenDecision(): [id: string | null, open: (id: string | null) => void] {
  const [id, open] = useQueryState("decision");
  return [id || null, open];
}

interface DecisionLinkProps {
  id: string;
  className?: string;
  children: ReactNode;
}

/** A real link, for a new tab or a colleague. A plain click keeps the filters and the scroll. */
function useLinkProps(id: string): ComponentProps<typeof Link> {
  const [, open] = useOpenDecision();
  return {
    href: linkTo.decision(id),
    prefetch: false,
    onNavigate(event) {
      event.preventDefault();
      open(id);
    },
  };
}

export function DecisionLink({ id, children }: DecisionLinkProps): ReactNode {
  return (
    <Link {...useLinkProps(id)} className="link">
      {children}
    </Link>
  );
}

export function DecisionRowLink({ id, ...rest }: DecisionLinkProps): ReactNode {
  return <RowLink {...useLinkProps(id)} {...rest} />;
}
