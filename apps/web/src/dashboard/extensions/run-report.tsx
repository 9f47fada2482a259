import type { ReactNode } from "react";
import { OutcomeBadge } from "../../ui/badge.tsx";
import { CodeBlock, Disclosure } from "../../ui/code.tsx";
import { formatCount } from "../../ui/format.ts";
import { Time } from "../../ui/time.tsx";
import type { Extension } from "./extension.ts";

export function RunReport(props: { run: Extension["runs"][number]; open?: boolean }): ReactNode {
  const { kind, ok, at, by, durationMs, error, output } = props.run;
  return (
    <div className="space-y-1.5 px-3.5 py-3">
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <OutcomeBadge outcome={ok ? "succeeded" : "failed"} />
        <span className="min-w-0 flex-1">
          <span className="font-medium">{kind === "doctor" ? "Doctor" : "Run"}</span>{" "}
          <span className="text-muted">
            {by ? `by ${by}` : "on schedule"} · {formatCount(durationMs)}&nbsp;ms
          </span>
        </span>
        <span className="text-muted">
          <Time at={at} relative />
        </span>
      </p>
      {error && <p className="whitespace-pre-wrap text-bad">{error}</p>}
      {output && (
        <Disclosure summary="Output" defaultOpen={props.open}>
          <CodeBlock label="output">{output}</CodeBlock>
        </Disclosure>
      )}
    </div>
  );
}
