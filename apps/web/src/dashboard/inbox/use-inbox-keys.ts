import type { Verdict } from "@turngate/core/kernel/decision";
import { useEffect, useEffectEvent, useRef } from "react";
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

const takesKeys = "input:not([type=checkbox]), textarea, select, [data-dialog], [role=menu]";

/** j and k move the focus, x selects, and a and d begin a verdict. Enter is the row's own. */
export function useInboxKeys({ items, opened, onOpen, onToggle, onVerdict }: InboxKeys): void {
  // Where the reader was, for when that item has been answered and is gone.
  const place = useRef(0);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, metaKey, ctrlKey, altKey } = event;
    if (metaKey || ctrlKey || altKey || !["j", "k", "x", "a", "d"].includes(key)) return;
    if (!(target instanceof Element) || target.closest(takesKeys)) return;
    event.preventDefault();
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

  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
