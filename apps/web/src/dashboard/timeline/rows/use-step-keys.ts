import { useEffect, useEffectEvent } from "react";

const steps: Record<string, number> = { j: 1, k: -1 };

/** Calls `onStep` for j and k, unless they are being typed, or a dialog or menu is in front. */
export function useStepKeys(onStep: (step: number) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = steps[event.key];
    if (!step || event.metaKey || event.ctrlKey || event.altKey) return;
    const elsewhere = "input, textarea, select, [data-dialog], [role=menu]";
    if (event.target instanceof Element && event.target.closest(elsewhere)) return;
    event.preventDefault();
    onStep(step);
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
