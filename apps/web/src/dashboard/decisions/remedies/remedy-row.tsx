import clsx from "clsx";
import { CircleCheck, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface RemedyRowProps {
  icon: LucideIcon;
  title: ReactNode;
  /** Set, to what is so now, once this no longer stands in the way. */
  done?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function RemedyRow({ icon, title, done, action, children }: RemedyRowProps): ReactNode {
  const Icon = done ? CircleCheck : icon;
  return (
    <li className="flex flex-col gap-2.5 px-3 py-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="relative min-w-0 flex-1 basis-52 pl-5.5">
          <Icon
            className={clsx("absolute top-0.75 left-0 size-3.5", done ? "text-good" : "text-muted")}
          />
          <p className="font-medium">{title}</p>
          {done && <p className="text-muted">{done}</p>}
        </div>
        {!done && action}
      </div>
      {!done && children}
    </li>
  );
}
