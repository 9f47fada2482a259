import clsx from "clsx";
import { ChevronDown, Search } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

// Phones zoom in on a control whose text is under 16 px.
const control =
  "w-full min-w-0 rounded-md border border-line-strong bg-raised px-2.5 text-ink shadow-control -outline-offset-1 placeholder:text-faint disabled:opacity-60 [&[readonly]]:bg-sunken [&[readonly]]:text-muted aria-invalid:border-bad pointer-coarse:text-[1rem]";

export function Input({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <input {...rest} className={clsx(control, "h-8", className)} />;
}

export type TextAreaProps = ComponentProps<"textarea"> & { code?: boolean };

export function TextArea({ code, className, ...rest }: TextAreaProps): ReactNode {
  return (
    <textarea
      rows={3}
      spellCheck={!code}
      {...rest}
      className={clsx(control, "block py-1.5", code && "font-mono text-xs", className)}
    />
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export type SelectProps = ComponentProps<"select"> & { options: readonly Option[] };

export function Select({ options, className, ...rest }: SelectProps): ReactNode {
  return (
    <span className={clsx("relative block min-w-0", className)}>
      <select {...rest} className={clsx(control, "h-8 appearance-none truncate pr-7")}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-2.25 right-2 size-3.5 text-muted" />
    </span>
  );
}

interface FilterProps<Value extends string> {
  label: string;
  /** What no choice reads as: "Any status". */
  anyLabel: string;
  options: readonly Option<Value>[];
  value: Value | null;
  onChange(value: NoInfer<Value> | null): void;
}

/** A select for a toolbar. It takes and gives null, as a URL parameter's state does. */
export function Filter<Value extends string>(props: FilterProps<Value>): ReactNode {
  const { label, anyLabel, options, value, onChange } = props;
  // A link may carry a value that is not on offer, and the filter must still show what it does.
  const unlisted = value && !options.some((option) => option.value === value);
  return (
    <Select
      aria-label={label}
      className={clsx(
        "max-w-48 *:first:field-sizing-content *:first:w-auto *:first:max-w-full",
        value && "*:border-accent/50 *:text-accent",
      )}
      options={[
        { value: "", label: anyLabel },
        ...options,
        ...(unlisted ? [{ value, label: value }] : []),
      ]}
      value={value ?? ""}
      onChange={(event) => onChange((event.target.value as Value) || null)}
    />
  );
}

interface SearchProps {
  label: string;
  value: string;
  onChange(value: string): void;
  className?: string;
}

export function SearchInput({ label, value, onChange, className }: SearchProps): ReactNode {
  return (
    <span className={clsx("relative block", className)}>
      <Search className="pointer-events-none absolute top-2.25 left-2.5 size-3.5 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        className="pl-8"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </span>
  );
}

type CheckboxProps = ComponentProps<"input"> & { label?: ReactNode; hint?: ReactNode };

/** Without a `label`, as in a row, give it an `aria-label`. `type="radio"` works too. */
export function Checkbox({ label, hint, className, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={clsx("flex cursor-pointer items-start gap-2.5", className)}>
      <input type="checkbox" {...rest} className="mt-0.5 size-4 shrink-0 accent-accent-solid" />
      {label && (
        <span className="min-w-0">
          {label}
          {hint && <span className="block text-muted text-xs">{hint}</span>}
        </span>
      )}
    </label>
  );
}
