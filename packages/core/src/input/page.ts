import { z } from "zod";
import { limits } from "./limits.ts";
import { text } from "./text.ts";

/** Spread into a list's input schema. */
export const pageFields = {
  cursor: text(500).nullish(),
  limit: z.int().min(1).max(limits.pageSize).default(50),
};

export interface PageRequest {
  cursor?: string | null;
  limit: number;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** Makes a page from a query that asked for `limit + 1` rows. */
export function toPage<Item>(
  rows: Item[],
  limit: number,
  cursorOf: (item: Item) => string | number,
): Page<Item> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last ? String(cursorOf(last)) : null };
}
