import { type ComponentProps, useCallback, useState, useSyncExternalStore } from "react";

function onScroll(listener: () => void): () => void {
  addEventListener("scroll", listener, { passive: true });
  return () => removeEventListener("scroll", listener);
}

export interface Reading {
  /** While it is true, no row may move. */
  active: boolean;
  /** For the list's element. */
  handlers: ComponentProps<"ul">;
}

/** Someone reads a list when it is scrolled, pointed at, walked by keyboard, or has a row open. */
export function useReading(hasOpenRow: boolean): Reading {
  const scrolled = useSyncExternalStore(onScroll, () => scrollY > 0);
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  // A list that is gone reports neither the pointer nor the focus leaving.
  const ref = useCallback(
    () => () => {
      setPointed(false);
      setFocused(false);
    },
    [],
  );
  return {
    active: hasOpenRow || scrolled || pointed || focused,
    handlers: {
      onPointerEnter: () => setPointed(true),
      onPointerLeave: () => setPointed(false),
      onFocus: ({ target }) => setFocused(target.matches(":focus-visible")),
      onBlur: () => setFocused(false),
      ref,
    },
  };
}
