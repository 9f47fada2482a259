"use client";

import type { ComponentProps, ReactNode } from "react";
import { Page, PageHeader } from "./page.tsx";
import { ErrorState, type Loaded, LoadingPage } from "./states.tsx";

type DetailPageProps<Data> = Omit<ComponentProps<typeof Loaded<Data>>, "fallback"> & {
  /** Stand in the header if the thing itself cannot be shown. */
  id: string;
  parent: { href: string; label: string };
};

/** The page of one thing. `children` renders its header and its sections. */
export function DetailPage<Data>({
  id,
  parent,
  query,
  children,
}: DetailPageProps<Data>): ReactNode {
  const { data, error, refetch } = query;
  if (error && (data === undefined || error.data?.code === "NOT_FOUND")) {
    return (
      <Page>
        <PageHeader parent={parent} title={id} />
        <ErrorState error={error} onRetry={refetch} />
      </Page>
    );
  }
  return <Page>{data === undefined ? <LoadingPage /> : children(data)}</Page>;
}
