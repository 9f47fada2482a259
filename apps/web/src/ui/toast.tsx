"use client";

import type { ReactNode } from "react";
import { Toaster, toast } from "sonner";

export { toast };

/** For a mutation's `onError`, where there is no form to show the message in. */
export function toastError(error: { message: string }): void {
  toast.error(error.message, { duration: 10_000 });
}

export function Toasts(): ReactNode {
  return (
    <Toaster
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            "pointer-events-auto flex w-full items-center gap-2.5 rounded-lg border bg-raised px-3.5 py-3 font-sans text-ink text-sm shadow-overlay",
          content: "min-w-0 flex-1",
          description: "text-muted",
          success: "[&_svg]:text-good",
          error: "[&_svg]:text-bad",
          actionButton: "link shrink-0 font-medium",
        },
      }}
    />
  );
}
