import type { ReactNode } from "react";

interface EntryCardProps {
  title: string;
  description?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function EntryCard({ title, description, footer, children }: EntryCardProps): ReactNode {
  return (
    <div className="w-full max-w-sm motion-safe:animate-appear">
      <div className="flex flex-col gap-5 rounded-xl border bg-surface p-6 shadow-control">
        <div className="space-y-1">
          <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {children}
      </div>
      {footer && <p className="mt-4 text-balance text-center text-muted">{footer}</p>}
    </div>
  );
}
