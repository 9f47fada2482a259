"use client";

import clsx from "clsx";
import { Check, ChevronRight, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { toast } from "./toast.tsx";

/** A name or pattern inside a sentence. */
export function Code({ children }: { children: ReactNode }): ReactNode {
  return (
    <code className="rounded bg-hover box-decoration-clone px-1 py-px text-ink text-xs">
      {children}
    </code>
  );
}

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 1_500);
    } catch {
      toast.error("The browser allows copying only over HTTPS. Select the text and copy it.");
    }
  }

  return (
    <Button
      variant="ghost"
      size="sm"
      icon={copied ? Check : Copy}
      aria-label={copied ? "Copied" : `Copy ${label}`}
      onClick={copy}
    />
  );
}

interface CodeBlockProps {
  /** What the text is, for a screen reader: "command". */
  label: string;
  /** Shows all of it, where long text would otherwise scroll. */
  whole?: boolean;
  children: string;
}

/** A command, a snippet or a program's output, with a button that copies it. */
export function CodeBlock({ label, whole, children }: CodeBlockProps): ReactNode {
  return (
    <div className="relative min-w-0 rounded-lg border bg-sunken text-left">
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long text scrolls, also from the keyboard
        tabIndex={0}
        className={clsx(
          "wrap-anywhere overflow-x-auto whitespace-pre-wrap rounded-lg py-2.25 pr-11 pl-3 text-xs",
          // Indented text is unreadable once a phone has wrapped it.
          children.includes("\n ") && "max-sm:whitespace-pre",
          !whole && "max-h-96 overflow-y-auto",
        )}
      >
        {children}
      </pre>
      <span className="absolute top-1 right-1 flex rounded-md bg-sunken">
        <CopyButton text={children} label={label} />
      </span>
    </div>
  );
}

interface DisclosureProps {
  summary: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** Its children are rendered only while it is open. */
export function Disclosure({ summary, defaultOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex min-h-6 w-fit list-none items-center gap-1 rounded-xs text-muted hover:text-ink">
        <ChevronRight
          className={clsx("size-3.5 shrink-0 transition-transform", open && "rotate-90")}
        />
        {summary}
      </summary>
      {open && <div className="mt-1.5">{children}</div>}
    </details>
  );
}

export function Json({ label, value }: { label: string; value: unknown }): ReactNode {
  return <CodeBlock label={label}>{JSON.stringify(value ?? null, null, 2)}</CodeBlock>;
}

export function JsonDisclosure(props: {
  label: string;
  value: unknown;
  defaultOpen?: boolean;
}): ReactNode {
  return (
    <Disclosure summary={props.label} defaultOpen={props.defaultOpen}>
      <Json label={props.label} value={props.value} />
    </Disclosure>
  );
}
