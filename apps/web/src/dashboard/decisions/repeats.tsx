import Link from "next/link";
import type { ReactNode } from "react";
import { countOf } from "../../ui/format.ts";
import { Section } from "../../ui/page.tsx";
import { Time } from "../../ui/time.tsx";
import { timelineLink } from "../timeline/use-filters.ts";
import type { Group } from "./shown.ts";
import { TriageButtons } from "./triage-buttons.tsx";

/** The group that a rejection belongs to. */
export function Repeats({ group }: { group: Group }): ReactNode {
  const { id, count, firstAt, lastAt, status, reopened, markedBy, markedAt, note } = group;
  return (
    <Section
      level={3}
      title="Group"
      actions={<TriageButtons group={group} />}
      description={
        <>
          <Link href={timelineLink("/timeline", { group: id })} prefetch={false} className="link">
            {countOf(count, "rejection")}
          </Link>
          , first <Time at={firstAt} relative />, last <Time at={lastAt} relative />.
        </>
      }
    >
      {markedAt && (
        <p className="whitespace-pre-wrap border-line-strong border-l-2 pl-2 text-muted">
          {markedBy} {reopened ? "resolved" : status} it <Time at={markedAt} relative />
          {reopened && ", but it came back"}
          {note ? `: ${note}` : "."}
        </p>
      )}
    </Section>
  );
}
