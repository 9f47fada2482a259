import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button.tsx";

export default function NotFound(): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-1 p-6 text-center">
      <h1 className="font-semibold text-xl tracking-tight">There is no page here</h1>
      <p className="mb-4 text-muted">The link may be mistyped, or cut short.</p>
      <ButtonLink href="/">Go to the overview</ButtonLink>
    </main>
  );
}
