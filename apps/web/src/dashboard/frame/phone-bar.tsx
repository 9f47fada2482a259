"use client";

import { MenuIcon, Search, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Scrim } from "../../ui/dialog.tsx";
import { Logo } from "../../ui/logo.tsx";
import { AccountMenu } from "./account-menu.tsx";
import { Navigation } from "./navigation.tsx";

/** Stands in for the sidebar on a narrow screen. */
export function PhoneBar({ onSearch }: { onSearch(): void }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <header className="sticky top-0 z-20 flex h-12 items-center gap-1 border-b bg-canvas px-2 md:hidden">
      <Dialog.Root open={open} onOpenChange={setOpen}>
        <Dialog.Trigger asChild>
          <Button variant="ghost" icon={MenuIcon} aria-label="Open the menu" />
        </Dialog.Trigger>
        <Dialog.Portal>
          <Scrim />
          <Dialog.Content
            aria-describedby={undefined}
            className="fixed inset-y-0 left-0 z-40 flex w-72 flex-col gap-4 overflow-y-auto bg-canvas p-3 shadow-overlay motion-safe:animate-appear"
          >
            <div className="flex items-center justify-between pl-2">
              <Dialog.Title>
                <Logo />
              </Dialog.Title>
              <Button variant="ghost" icon={X} aria-label="Close" onClick={() => setOpen(false)} />
            </div>
            <Navigation onNavigate={() => setOpen(false)} />
            <AccountMenu />
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
      <Logo />
      <Button
        variant="ghost"
        icon={Search}
        aria-label="Search"
        className="ml-auto"
        onClick={onSearch}
      />
    </header>
  );
}
