"use client";

import { CalendarRange, ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Menu, MenuChoice, MenuItem, MenuSeparator } from "../../ui/menu.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { type Filters, type RangeName, ranges } from "./use-filters.ts";

/** A time as a `datetime-local` field holds it. */
function toLocalField(at: string | undefined): string {
  if (!at) return "";
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function RangeDialog({ filters, onClose }: { filters: Filters; onClose(): void }): ReactNode {
  const [problem, setProblem] = useState<string>();
  const field = { type: "datetime-local", min: "2000-01-01T00:00", max: "2999-01-01T00:00" };

  function apply(value: (name: string) => string): void {
    const read = (name: string): string | null =>
      value(name) ? new Date(value(name)).toISOString() : null;
    const [from, to] = [read("from"), read("to")];
    if (from && to && from >= to) {
      setProblem("The range must end after it starts.");
      return;
    }
    filters.choose({ range: null, from, to });
    onClose();
  }

  return (
    <FormDialog
      title="Choose a range"
      description="In your local time. Leave one empty for an open end."
      submitLabel="Show range"
      mutation={{ isPending: false, error: null }}
      onSubmit={apply}
      onClose={onClose}
    >
      <TextField
        {...field}
        label="From"
        name="from"
        defaultValue={toLocalField(filters.selection.from)}
      />
      <TextField
        {...field}
        label="To"
        name="to"
        problem={problem}
        defaultValue={toLocalField(filters.selection.to)}
      />
    </FormDialog>
  );
}

const options = [
  ...Object.entries(ranges).map(([value, { label }]) => ({ value, label })),
  { value: "all", label: "All time" },
];

export function RangeMenu({ filters }: { filters: Filters }): ReactNode {
  const { from, to, range } = filters.chosen;
  const dialog = useDialog();
  const value = from || to ? "custom" : (range ?? "all");
  return (
    <>
      <Menu
        trigger={
          <Button size="sm" icon={CalendarRange}>
            {options.find((option) => option.value === value)?.label ?? "Custom range"}
            <ChevronDown className="size-3 text-muted" />
          </Button>
        }
      >
        <MenuChoice
          label="Time"
          options={options}
          value={value}
          onChange={(name) =>
            filters.choose({
              range: name === "all" ? null : (name as RangeName),
              from: null,
              to: null,
            })
          }
        />
        <MenuSeparator />
        <MenuItem icon={CalendarRange} onSelect={() => dialog.open(RangeDialog, { filters })}>
          Choose a range…
        </MenuItem>
      </Menu>
      {dialog.element}
    </>
  );
}
