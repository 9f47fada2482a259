import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

export function Card({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div {...rest} className={clsx("min-w-0 rounded-lg border", className)} />;
}

export function List({ className, ...rest }: ComponentProps<"ul">): ReactNode {
  return <ul {...rest} className={clsx("divide-y overflow-hidden rounded-lg border", className)} />;
}

export const linkedRow = "relative has-[[data-row-link]:hover]:bg-sunken";

export function Row({ className, ...rest }: ComponentProps<"li">): ReactNode {
  return (
    <li {...rest} className={clsx(linkedRow, "flex items-center gap-3 px-3.5 py-2.5", className)} />
  );
}

/** A row's two lines of text, each cut to fit. */
export function RowText(props: { title: ReactNode; detail?: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 flex-1">
      <div className="truncate font-medium">{props.title}</div>
      {props.detail && <div className="truncate text-muted">{props.detail}</div>}
    </div>
  );
}

const coversRow =
  "text-left outline-none after:absolute after:inset-0 after:rounded-lg after:-outline-offset-2 focus-visible:after:outline-2 focus-visible:after:outline-accent";

/** Makes its whole row a link. Other controls in the row need the class `relative`. */
export function RowLink({ className, ...rest }: ComponentProps<typeof Link>): ReactNode {
  return <Link data-row-link prefetch={false} {...rest} className={clsx(coversRow, className)} />;
}

export function RowButton({ className, ...rest }: ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      data-row-link
      {...rest}
      className={clsx(coversRow, "max-w-full truncate align-bottom", className)}
    />
  );
}
