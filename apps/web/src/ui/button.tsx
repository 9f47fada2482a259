"use client";

import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { toast } from "./toast.tsx";
import { Tooltip } from "./tooltip.tsx";

const variants = {
  primary: "bg-accent-solid text-white shadow-control hover:brightness-95",
  secondary: "border border-line-strong bg-raised text-ink shadow-control hover:bg-hover",
  ghost: "text-muted hover:bg-hover hover:text-ink",
  danger: "bg-bad-solid text-white shadow-control hover:brightness-95",
};

const sizes = {
  sm: { labelled: "h-7 px-2.5 text-xs", square: "size-7" },
  md: { labelled: "h-8 px-3 text-sm", square: "size-8" },
};

interface Look {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: LucideIcon;
}

export function buttonClass({ variant = "secondary", size = "md" }: Look, square = false): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium transition-colors",
    "disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-50",
    variants[variant],
    sizes[size][square ? "square" : "labelled"],
  );
}

export interface ButtonProps extends Look, ComponentProps<"button"> {
  busy?: boolean;
  /** Unlike `disabled`, leaves the button focusable, and says this on hover, focus and tap. */
  disabledReason?: string;
}

/** A button with an icon and no children needs an `aria-label`, which is also its tooltip. */
export function Button(props: ButtonProps): ReactNode {
  const { variant, size, icon, busy, disabledReason, className, children, onClick, ...rest } =
    props;
  const Icon = busy ? LoaderCircle : icon;
  const inactive = busy || disabledReason !== undefined;

  function refuse(event: MouseEvent): void {
    event.preventDefault();
    if (disabledReason) toast(disabledReason, { id: disabledReason });
  }

  return (
    <Tooltip content={disabledReason}>
      <button
        type="button"
        title={children || disabledReason ? undefined : rest["aria-label"]}
        {...rest}
        aria-disabled={inactive || undefined}
        onClick={inactive ? refuse : onClick}
        className={clsx(buttonClass({ variant, size }, !children), className)}
      >
        {Icon && <Icon className={clsx("size-3.5 shrink-0", busy && "animate-spin")} />}
        {children}
      </button>
    </Tooltip>
  );
}

export function ButtonLink(props: Look & ComponentProps<typeof Link>): ReactNode {
  const { variant, size, icon: Icon, className, children, ...rest } = props;
  return (
    <Link {...rest} className={clsx(buttonClass({ variant, size }), className)}>
      {Icon && <Icon className="size-3.5 shrink-0" />}
      {children}
    </Link>
  );
}
