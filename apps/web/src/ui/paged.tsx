"use client";

import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Loaded } from "./states.tsx";

/** The second argument of every list's `infiniteQueryOptions`. */
export const byCursor = {
  getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor,
};

interface MorePages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage(): unknown;
}

export function LoadMore({ query }: { query: MorePages }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button
      className="self-center"
      busy={query.isFetchingNextPage}
      onClick={() => query.fetchNextPage()}
    >
      Load more
    </Button>
  );
}

interface PagedProps<Item> {
  query: MorePages & Parameters<typeof Loaded<{ pages: { items: Item[] }[] }>>[0]["query"];
  empty: ReactNode;
  children(items: Item[]): ReactNode;
}

/** An infinite query with all its states: loading, failed, empty, and more to load. */
export function Paged<Item>({ query, empty, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        if (items.length === 0) return empty;
        return (
          <div className="flex flex-col gap-3">
            {children(items)}
            <LoadMore query={query} />
          </div>
        );
      }}
    </Loaded>
  );
}
