import type { ReactNode } from "react";
import { fieldsOf } from "./inbox-item.ts";

/** Every field of an input in full, since an approval covers all of it. */
export function ExactInput({ input }: { input: unknown }): ReactNode {
  const fields = fieldsOf(input);
  if (fields.length === 0) return <p className="text-muted">No input</p>;
  return (
    <dl className="grid grid-cols-[fit-content(30%)_minmax(0,1fr)] gap-x-4 gap-y-1.5 rounded-lg border bg-sunken px-3 py-2.25 font-mono text-xs">
      {fields.map(([name, text]) => (
        <div key={name} className="contents">
          <dt className="wrap-anywhere text-muted">{name}</dt>
          <dd className="wrap-anywhere whitespace-pre-wrap">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
