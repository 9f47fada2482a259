"use client";

import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

export const TooltipProvider = Radix.Provider;

/** With no `content` it never opens, and its child keeps its focus when content comes or goes. */
export function Tooltip(props: { content: ReactNode; children: ReactElement }): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{props.children}</Radix.Trigger>
      {props.content && (
        <Radix.Portal>
          <Radix.Content
            sideOffset={6}
            collisionPadding={8}
            className="z-50 max-w-72 rounded-md bg-ink px-2 py-1 text-surface text-xs motion-safe:animate-appear"
          >
            {props.content}
          </Radix.Content>
        </Radix.Portal>
      )}
    </Radix.Root>
  );
}
