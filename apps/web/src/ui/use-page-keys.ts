import { useEffect, useEffectEvent } from "react";

const takesKeys = "input:not([type=checkbox]), textarea, select, [data-dialog], [role=menu]";

/** Calls `onKey` for one of `keys`, unless it is being typed, or a dialog or menu is in front. */
export function usePageKeys(keys: string[], onKey: (key: string, target: Element) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, metaKey, ctrlKey, altKey } = event;
    if (metaKey || ctrlKey || altKey || !keys.includes(key)) return;
    if (!(target instanceof Element) || target.closest(takesKeys)) return;
    event.preventDefault();
    onKey(key, target);
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
