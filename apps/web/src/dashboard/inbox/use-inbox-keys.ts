import type { Verdict } from "@turngate/core/kernel/decision";
import { useRef } from "react";
import { usePageKeys } from "../../ui/use-page-keys.ts";
import type { InboxItem } from "./inbox-item.ts";

interface InboxKeys {
  items: InboxItem[];
  /** The item whose panel is open. */
  opened: InboxItem | undefined;
  onOpen(id: string): void;
  onToggle(id: string): void;
  onVerdict(verdict: Verdict, current: InboxItem | undefined): void;
}

export const rowIdOf = ({ id }: InboxItem): string => `inbox-${id}`;

/** j and k move the focus, x selects, and a and d begin a verdict. Enter is the row's own. */
export function useInboxKeys({ items, opened, onOpen, onToggle, onVerdict }: InboxKeys): void {
  // Where the reader was, for when that item has been answered and is gone.
  const place = useRef(0);

  usePageKeys(["j", "k", "x", "a", "d"], (key, target) => {
    const focusedRow = target.closest("li")?.id;
    const current = items.find((item) => rowIdOf(item) === focusedRow) ?? opened;
    if (current) place.current = items.indexOf(current);

    if (key === "a" || key === "d") return onVerdict(key === "a" ? "approve" : "deny", current);
    if (key === "x") return current && onToggle(current.id);
    const step = current ? (key === "j" ? 1 : -1) : 0;
    const next = items[Math.max(0, Math.min(place.current + step, items.length - 1))];
    if (!next) return;
    document.getElementById(rowIdOf(next))?.querySelector("button")?.focus();
    if (opened) onOpen(next.id);
  });
}
