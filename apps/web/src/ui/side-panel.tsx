"use client";

import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { useFocusReturn } from "./dialog.tsx";

interface SidePanelProps {
  title: ReactNode;
  actions?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** The open item of a list. It is not modal: the list beside it stays usable. Escape closes it. */
export function SidePanel({ title, actions, onClose, children }: SidePanelProps): ReactNode {
  const returnFocus = useFocusReturn();
  return (
    <Radix.Root open modal={false} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Content
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            (event.currentTarget as HTMLElement).focus();
          }}
          // The focus may have moved on in the list meanwhile, and then it stays there.
          onCloseAutoFocus={(event) =>
            document.activeElement === document.body ? returnFocus(event) : event.preventDefault()
          }
          onInteractOutside={(event) => event.preventDefault()}
          className="fixed inset-y-0 right-0 z-30 w-full overflow-y-auto overscroll-contain bg-surface shadow-overlay outline-none motion-safe:animate-slide sm:max-w-xl sm:border-l"
        >
          <div className="sticky top-0 z-10 flex min-h-13 items-center gap-2 border-b bg-surface py-2 pr-3 pl-5">
            <Radix.Title className="min-w-0 flex-1 font-semibold text-base">{title}</Radix.Title>
            {actions}
            <Button variant="ghost" icon={X} aria-label="Close" onClick={onClose} />
          </div>
          <div className="flex flex-col gap-6 p-5">{children}</div>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
