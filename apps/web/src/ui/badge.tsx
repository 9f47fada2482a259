import type { Outcome } from "@turngate/core/kernel/decision";
import clsx from "clsx";
import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CirclePause,
  CircleX,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, toneText, toneWash } from "./tone.ts";

export interface BadgeLook {
  tone: Tone;
  icon: LucideIcon;
  word: string;
}

export function Badge(props: { tone?: Tone; icon?: LucideIcon; children: ReactNode }): ReactNode {
  const { tone = "neutral", icon: Icon, children } = props;
  return (
    <span
      className={clsx(
        "inline-flex h-5 max-w-full shrink-0 items-center gap-1 rounded-[5px] px-1.5 align-middle font-medium font-sans text-xs",
        toneWash[tone],
        toneText[tone],
      )}
    >
      {Icon && <Icon className="size-3 shrink-0" strokeWidth={2.4} />}
      <span className="truncate">{children}</span>
    </span>
  );
}

export function StatusBadge({ tone, icon, word }: BadgeLook): ReactNode {
  return (
    <Badge tone={tone} icon={icon}>
      {word}
    </Badge>
  );
}

/** A decision's outcome, or an invocation's status. */
export type Ending = Outcome | "running" | "succeeded" | "failed" | "uncertain";

export const outcomeLooks: Record<Ending, BadgeLook> = {
  accepted: { tone: "good", icon: CircleCheck, word: "Accepted" },
  rejected: { tone: "bad", icon: CircleX, word: "Rejected" },
  held: { tone: "warn", icon: CirclePause, word: "Held" },
  running: { tone: "accent", icon: CircleDashed, word: "Running" },
  succeeded: { tone: "good", icon: CircleCheck, word: "Succeeded" },
  failed: { tone: "bad", icon: CircleAlert, word: "Failed" },
  uncertain: { tone: "warn", icon: CircleHelp, word: "Uncertain" },
};

export function OutcomeBadge({ outcome }: { outcome: Ending }): ReactNode {
  return <StatusBadge {...outcomeLooks[outcome]} />;
}
