"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTRPC } from "../api/trpc.ts";
import { pageGroups } from "./pages.ts";

function InboxCount(): ReactNode {
  const total = useQuery(useTRPC().inbox.count.queryOptions()).data?.total;
  if (!total) return null;
  return (
    <span className="ml-auto min-w-5 rounded-full bg-accent-solid px-1.5 text-center text-white text-xs tabular-nums">
      {total > 99 ? "99+" : total}
      <span className="sr-only"> waiting</span>
    </span>
  );
}

export function Navigation({ onNavigate }: { onNavigate?(): void }): ReactNode {
  const section = `/${usePathname().split("/")[1]}`;
  return (
    <nav aria-label="Main" className="flex flex-1 flex-col gap-4">
      {pageGroups.map(({ label, pages }) => (
        <div key={label}>
          <p className="px-2 pb-1 font-medium text-muted text-xs">{label}</p>
          <ul className="space-y-px">
            {pages.map(({ href, label, icon: Icon }) => (
              <li key={href}>
                <Link
                  href={href}
                  prefetch={false}
                  onClick={onNavigate}
                  aria-current={href === section ? "page" : undefined}
                  className="flex h-10 items-center gap-2.5 rounded-md px-2 font-medium text-muted hover:bg-hover hover:text-ink aria-[current]:bg-line/80 aria-[current]:text-ink md:h-8"
                >
                  <Icon className="size-4" />
                  {label}
                  {href === "/inbox" && <InboxCount />}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
