import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

/** The column that a page's header and sections stand in. */
export function Page({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        "mx-auto flex w-full flex-col gap-6 px-4 pt-5 pb-16 md:px-8 md:pt-7",
        !wide && "max-w-304",
      )}
    >
      {children}
    </div>
  );
}

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  parent?: { href: string; label: string };
  badges?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader(props: PageHeaderProps): ReactNode {
  const { title, description, parent, badges, actions } = props;
  return (
    <header className="flex flex-wrap items-start gap-x-6 gap-y-3">
      {parent && (
        <nav aria-label="Breadcrumb" className="-mb-1.5 flex w-full items-center gap-1 text-muted">
          <Link href={parent.href} className="rounded-xs hover:text-ink">
            {parent.label}
          </Link>
          <ChevronRight className="size-3.5" />
        </nav>
      )}
      <div className="min-w-0 flex-1 basis-64">
        <div className="flex min-h-8 flex-wrap items-center gap-x-2.5 gap-y-1">
          <h1 className="min-w-0 font-semibold text-xl tracking-tight">{title}</h1>
          {badges}
        </div>
        {description && <p className="mt-0.5 max-w-3xl text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

interface SectionProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** 3 inside a dialog or a side panel, whose title is the second level. */
  level?: 2 | 3;
  children: ReactNode;
}

export function Section(props: SectionProps): ReactNode {
  const { title, description, actions, level = 2, children } = props;
  const Heading = `h${level}` as const;
  return (
    <section className="flex min-w-0 flex-col gap-2.5">
      <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-40">
          <Heading className="font-semibold">{title}</Heading>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** A detail page's sections, with its facts to their right, or below them on a narrow screen. */
export function WithAside(props: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_17rem]">
      <div className="flex min-w-0 flex-col gap-8">{props.children}</div>
      <div className="flex min-w-0 flex-col gap-8">{props.aside}</div>
    </div>
  );
}

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-center gap-2">{children}</div>;
}

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-3 gap-y-2">{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd>{children}</dd>
    </>
  );
}
