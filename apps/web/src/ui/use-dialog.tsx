"use client";

import { type ComponentType, type ReactNode, useState } from "react";

interface DialogSlot {
  /** Shows a dialog with these props, until it calls its `onClose`. */
  open<Props extends { onClose(): void }>(
    Component: ComponentType<Props>,
    props: NoInfer<Omit<Props, "onClose">>,
  ): void;
  /** Render this somewhere that outlives the dialog. */
  element: ReactNode;
}

export function useDialog(): DialogSlot {
  const [element, setElement] = useState<ReactNode>(null);
  return {
    element,
    open(Component, props) {
      const Opened = Component as ComponentType<{ onClose(): void }>;
      setElement(<Opened {...props} onClose={() => setElement(null)} />);
    },
  };
}
