import clsx from "clsx";
import type { ReactNode } from "react";
import { linkedRow } from "./list.tsx";

export interface Column<Item> {
  header: string;
  cell(item: Item): ReactNode;
  /** A width such as "w-32". Columns without one share what is left. */
  className?: string;
  /** The narrowest screen that has room for the column. */
  from?: keyof typeof shownFrom;
  /** For a column of buttons, whose header only a screen reader needs. */
  quiet?: boolean;
}

const shownFrom = { sm: "max-sm:hidden", lg: "max-lg:hidden", xl: "max-xl:hidden" };

interface TableProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf(item: Item): string | number;
  columns: Column<Item>[];
}

export function Table<Item>({ label, items, keyOf, columns }: TableProps<Item>): ReactNode {
  const cellClass = ({ className, from, quiet }: Column<Item>): string =>
    clsx(
      "px-2 first:pl-3.5 last:pr-3.5",
      quiet ? "text-right" : "truncate",
      from && shownFrom[from],
      className,
    );
  return (
    <div className="overflow-hidden rounded-lg border">
      <table aria-label={label} className="w-full table-fixed text-left">
        <thead className="bg-sunken text-muted text-xs">
          <tr>
            {columns.map((column) => (
              <th key={column.header} className={clsx("h-8 font-medium", cellClass(column))}>
                <span className={clsx(column.quiet && "sr-only")}>{column.header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={keyOf(item)} className={clsx(linkedRow, "border-t")}>
              {columns.map((column) => (
                <td key={column.header} className={clsx("h-11 py-2", cellClass(column))}>
                  {column.cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
