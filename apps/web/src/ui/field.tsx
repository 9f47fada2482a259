"use client";

import clsx from "clsx";
import { type ComponentProps, type ReactNode, use, useId } from "react";
import { Input, Select, type SelectProps, TextArea, type TextAreaProps } from "./controls.tsx";
import { FormProblems } from "./form.tsx";

interface Labelling {
  label: string;
  name?: string;
  hint?: ReactNode;
  /** Unset: the enclosing form's problem with this `name`. */
  problem?: string;
  className?: string;
}

interface Wiring {
  id: string;
  name: string | undefined;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

export function Field(props: Labelling & { children(wiring: Wiring): ReactNode }): ReactNode {
  const { label, name, hint, className } = props;
  const id = useId();
  const reported = use(FormProblems).find(({ field }) => field === name)?.message;
  const problem = props.problem ?? reported;
  const note = problem ?? hint;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {props.children({
        id,
        name,
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": problem ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={clsx("text-xs", problem ? "text-bad" : "text-muted")}>
          {note}
        </p>
      )}
    </div>
  );
}

function labelled<Props extends object>(
  Control: (props: Props) => ReactNode,
): (props: Labelling & Props) => ReactNode {
  return function LabelledControl({ label, name, hint, problem, className, ...rest }) {
    return (
      <Field {...{ label, name, hint, problem, className }}>
        {(wiring) => <Control {...(rest as Props)} {...wiring} />}
      </Field>
    );
  };
}

export const TextField = labelled<ComponentProps<"input">>(Input);
export const TextAreaField = labelled<TextAreaProps>(TextArea);
export const SelectField = labelled<SelectProps>(Select);
