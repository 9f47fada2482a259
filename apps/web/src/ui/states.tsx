"use client";

import clsx from "clsx";
import { CircleAlert, type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

export function Skeleton({ className }: { className: string }): ReactNode {
  return <div className={clsx("rounded bg-hover motion-safe:animate-pulse", className)} />;
}

const skeletonWidths = ["w-2/5", "w-3/5", "w-1/3", "w-1/2", "w-1/4", "w-2/3"];

export function LoadingState({ rows = 3 }: { rows?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading" aria-busy className="divide-y rounded-lg border">
      {skeletonWidths.slice(0, rows).map((width) => (
        <div key={width} className="px-3.5 py-4">
          <Skeleton className={clsx("h-3", width)} />
        </div>
      ))}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** The next step, in a sentence. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center rounded-lg border px-6 py-14 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-lg border bg-sunken text-muted">
        <Icon className="size-4.5" />
      </span>
      <p className="max-w-full font-medium text-base">{title}</p>
      {children && <p className="mt-1 w-full max-w-md text-balance text-muted">{children}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

/** The empty state of one section among several. */
export function EmptyNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="rounded-lg border border-dashed px-3.5 py-3 text-muted">{children}</p>;
}

interface QueryFailure {
  message: string;
  data?: { code?: string } | null;
}

export function ErrorState(props: { error: QueryFailure; onRetry(): void }): ReactNode {
  const { error, onRetry } = props;
  const missing = error.data?.code === "NOT_FOUND";
  return (
    <div role="alert">
      <EmptyState
        icon={missing ? SearchX : CircleAlert}
        title={missing ? "Not found" : "This could not be loaded"}
        action={!missing && <Button onClick={() => onRetry()}>Try again</Button>}
      >
        {error.message}
      </EmptyState>
    </div>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: QueryFailure | null;
  refetch(): unknown;
}

/** Shows a query's data, or else its loading or error state. A failed refresh keeps the data. */
export function Loaded<Data>(props: {
  query: Query<Data>;
  fallback?: ReactNode;
  children(data: Data): ReactNode;
}): ReactNode {
  const { data, error, refetch } = props.query;
  if (data !== undefined && error?.data?.code !== "NOT_FOUND") return props.children(data);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return props.fallback ?? <LoadingState />;
}

/** A `fallback` for a page whose very title is still loading. */
export function LoadingPage(): ReactNode {
  return (
    <>
      <div className="space-y-3.5 pt-1">
        <Skeleton className="h-3 w-20" />
        <Skeleton className="h-6 w-56" />
        <Skeleton className="h-3 w-2/5" />
      </div>
      <LoadingState rows={5} />
    </>
  );
}
