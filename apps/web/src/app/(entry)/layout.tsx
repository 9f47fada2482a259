import type { ReactNode } from "react";
import { Logo } from "../../ui/logo.tsx";

export default function EntryLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center gap-7 bg-canvas px-4 pt-[14vh] pb-10">
      <Logo />
      {children}
    </main>
  );
}
