"use client";

import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Kbd } from "../../ui/kbd.tsx";
import { Logo } from "../../ui/logo.tsx";
import { AccountMenu } from "./account-menu.tsx";
import { Navigation } from "./navigation.tsx";

export function Sidebar({ onSearch }: { onSearch(): void }): ReactNode {
  return (
    <aside className="fixed inset-y-0 left-0 flex w-56 flex-col gap-4 overflow-y-auto border-r bg-canvas p-3 max-md:hidden">
      <div className="px-2 pt-2">
        <Logo />
      </div>
      <button
        type="button"
        onClick={onSearch}
        aria-keyshortcuts="Control+K Meta+K"
        className="flex h-8 shrink-0 items-center gap-2.5 rounded-md border bg-surface pr-1.5 pl-2 text-muted shadow-control hover:text-ink"
      >
        <Search className="size-3.5" />
        <span className="flex-1 text-left">Search</span>
        <Kbd>{navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}</Kbd>
      </button>
      <Navigation />
      <AccountMenu />
    </aside>
  );
}
