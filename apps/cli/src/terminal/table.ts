import { oneLine } from "./harmless.ts";

export type Cell = string | number | boolean | null | undefined;

export interface Table {
  rows: string[][];
}

function textOf(cell: Cell): string {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return oneLine(String(cell ?? "")) || "-";
}

/** One row for each item, under the columns' names. */
export function table<Item>(
  items: readonly Item[],
  columns: Record<string, (item: Item) => Cell>,
  whenEmpty: string = "None.",
): Table {
  if (items.length === 0) return { rows: [[whenEmpty]] };
  const header = Object.keys(columns).map((name) => name.toUpperCase());
  const rows = items.map((item) => Object.values(columns).map((cell) => textOf(cell(item))));
  return { rows: [header, ...rows] };
}

/** One thing's properties, a line each. Those without a value are left out. */
export function fields(values: Record<string, Cell>): Table {
  const present = Object.entries(values).filter(([, value]) => (value ?? "") !== "");
  return { rows: present.map(([name, value]) => [`${name}:`, textOf(value)]) };
}

export async function layOut({ rows }: Table): Promise<string> {
  const padded = rows.flatMap((row) => row.slice(0, -1));
  // The Unicode tables take longer to load than the rest of a command takes to run.
  const widthOf = padded.some((cell) => /[^ -~]/.test(cell))
    ? (await import("string-width")).default
    : (cell: string): number => cell.length;
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0),
  );
  const pad = (cell: string, column: number, row: string[]): string =>
    column === row.length - 1 ? cell : cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}
