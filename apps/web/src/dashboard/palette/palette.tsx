"use client";

import { Command } from "cmdk";
import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Scrim, useFocusReturn } from "../../ui/dialog.tsx";
import { Kbd } from "../../ui/kbd.tsx";
import { useDestinations } from "./use-destinations.ts";

export function Palette({ onClose }: { onClose(): void }): ReactNode {
  const router = useRouter();
  const returnFocus = useFocusReturn();
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState("");
  const { groups, searching, error } = useDestinations(query);
  const hrefs = groups.flatMap(({ destinations }) => destinations.map(({ href }) => href));

  function go(href: string): void {
    router.push(href);
    onClose();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Scrim>
          <Dialog.Content
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
            className="mx-auto max-w-xl overflow-hidden rounded-xl border bg-raised shadow-overlay"
          >
            <Dialog.Title className="sr-only">Search</Dialog.Title>
            <Command
              label="Search"
              loop
              shouldFilter={false}
              vimBindings={false}
              // Results arrive late, and one of them must always be ready for Enter.
              value={hrefs.includes(chosen) ? chosen : (hrefs[0] ?? "")}
              onValueChange={setChosen}
            >
              <div className="flex items-center gap-2.5 border-b px-4">
                <Search className="size-4 shrink-0 text-muted" />
                <Command.Input
                  placeholder="Find a goal, agent, capability or extension"
                  maxLength={200}
                  className="h-12 min-w-0 flex-1 pointer-coarse:text-[1rem] text-base outline-none placeholder:text-faint"
                  value={query}
                  onValueChange={setQuery}
                />
                <Kbd>Esc</Kbd>
              </div>
              <Command.List
                label="Results"
                hidden={groups.length === 0}
                className="max-h-[min(26rem,60dvh)] scroll-py-8 overflow-y-auto p-1.5"
              >
                {groups.map(({ heading, destinations }) => (
                  <Command.Group
                    key={heading}
                    heading={<p className="px-2.5 pt-2 pb-1 text-muted text-xs">{heading}</p>}
                  >
                    {destinations.map(({ href, label, detail, icon: Icon }) => (
                      <Command.Item
                        key={href}
                        value={href}
                        onSelect={() => go(href)}
                        className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 aria-selected:bg-hover"
                      >
                        <Icon className="size-4 shrink-0 text-muted" />
                        <span className="truncate font-medium">{label}</span>
                        <span className="min-w-0 flex-1 truncate text-muted">{detail}</span>
                      </Command.Item>
                    ))}
                  </Command.Group>
                ))}
              </Command.List>
              <p role="status" className="truncate px-4 py-6 text-center text-muted empty:hidden">
                {error?.message ??
                  (groups.length === 0 &&
                    (searching ? "Searching…" : `Nothing matches “${query}”.`))}
              </p>
            </Command>
          </Dialog.Content>
        </Scrim>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
