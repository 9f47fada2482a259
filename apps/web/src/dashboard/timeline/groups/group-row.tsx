import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../../ui/badge.tsx";
import { asWords, formatCount } from "../../../ui/format.ts";
import { Time } from "../../../ui/time.tsx";
import type { Outputs } from "../../api/trpc.ts";

export type ListedGroup = Outputs["group"]["list"]["items"][number];

function Sparkline({ counts }: { counts: number[] }): ReactNode {
  const tallest = Math.max(1, ...counts);
  const bars = counts.map((count, index) =>
    count === 0 ? "" : `M${index + 0.1} 24v-${Math.max(3, (count / tallest) * 24)}h.8V24z`,
  );
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${counts.length} 24`}
      preserveAspectRatio="none"
      className="h-6 w-24 shrink-0 border-line-strong border-b fill-bad-solid @max-lg:hidden"
    >
      <path d={bars.join("")} />
    </svg>
  );
}

/** A group's row, less its actions. `link` is its type, as the link that opens it. */
export function GroupRow({ group, link }: { group: ListedGroup; link: ReactNode }): ReactNode {
  const { code, reopened, authorId, goalId, lastReason, note, status, count } = group;
  return (
    <>
      <div className="min-w-0 flex-1 space-y-0.5">
        <div className="flex items-center gap-2">
          <p className="truncate">
            <span className="mr-2 font-medium">{link}</span>
            <span className="text-muted">
              {authorId} in {goalId}
            </span>
          </p>
          <span className="flex @max-3xl:hidden">
            <Badge tone="bad">{asWords(code ?? "rejected")}</Badge>
          </span>
          {reopened && (
            <Badge tone="warn" icon={RotateCcw}>
              Reopened
            </Badge>
          )}
        </div>
        <p className="truncate text-muted">
          {status !== "open" && note ? `${group.markedBy}: ${note}` : lastReason}
        </p>
      </div>
      <Sparkline counts={group.sparkline} />
      <p className="shrink-0 text-right font-semibold tabular-nums @lg:min-w-12">
        {formatCount(count)}
        <span className="font-normal text-muted">×</span>
      </p>
      <div className="w-28 shrink-0 space-y-0.5 whitespace-nowrap text-right text-muted text-xs @max-2xl:hidden">
        <p className="text-ink">
          Last <Time at={group.lastAt} relative />
        </p>
        <p>
          First <Time at={group.firstAt} relative />
        </p>
      </div>
    </>
  );
}
