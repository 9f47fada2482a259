"use client";

import clsx from "clsx";
import { Tabs as Radix, ToggleGroup } from "radix-ui";
import type { ReactNode } from "react";
import type { Option } from "./controls.tsx";

interface ChoiceProps<Value extends string> {
  label: string;
  options: readonly (Option<Value> & { count?: number })[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** `children` is the chosen tab's content. */
export function Tabs<Value extends string>(
  props: ChoiceProps<Value> & { children: ReactNode },
): ReactNode {
  const { label, options, value, onChange, children } = props;
  return (
    <Radix.Root value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <Radix.List
        aria-label={label}
        className="flex flex-wrap gap-x-5 shadow-[inset_0_-1px_var(--color-line)]"
      >
        {options.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            className="flex h-9 shrink-0 items-center gap-1.5 border-transparent border-b-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink"
          >
            {tab.label}
            {Boolean(tab.count) && (
              <span className="rounded-full bg-hover px-1.5 text-muted text-xs">{tab.count}</span>
            )}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content value={value} className="flex flex-col gap-6 pt-5 outline-none">
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}

/** A few exclusive choices, all in view. */
export function Segmented<Value extends string>(
  props: ChoiceProps<Value> & { className?: string },
): ReactNode {
  const { label, options, value, onChange, className } = props;
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && onChange(chosen as Value)}
      className={clsx("flex w-fit max-w-full overflow-x-auto rounded-lg bg-hover p-0.5", className)}
    >
      {options.map((option) => (
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          className="flex h-7 shrink-0 items-center gap-1.5 rounded-md px-2.5 font-medium text-muted -outline-offset-1 hover:text-ink aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-control"
        >
          {option.label}
          {option.count !== undefined && (
            <span className="font-normal text-muted tabular-nums">{option.count}</span>
          )}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
