import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, toneText, toneWash } from "./tone.ts";

const icons: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface CalloutProps {
  tone?: Tone;
  title?: ReactNode;
  action?: ReactNode;
  role?: "alert" | "status";
  children?: ReactNode;
}

export function Callout(props: CalloutProps): ReactNode {
  const { tone = "neutral", title, action, role, children } = props;
  const Icon = icons[tone];
  return (
    <div
      role={role}
      className={clsx(
        "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg py-2.5 pr-3 pl-9.5",
        toneWash[tone],
      )}
    >
      <div className="relative min-w-0 flex-1 basis-56 space-y-1">
        <Icon className={clsx("absolute top-0.5 -left-6.5 size-4", toneText[tone])} />
        {title && <p className="font-medium">{title}</p>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
