import { Bot } from "lucide-react";
import type { ReactNode } from "react";

/** A person is a round initial, and an agent a square robot. The name goes beside it. */
export function Avatar({ kind, name }: { kind: "person" | "agent"; name: string }): ReactNode {
  const box = "inline-grid size-6 shrink-0 place-items-center";
  if (kind === "agent") {
    return (
      <span className={`${box} rounded-md bg-hover text-muted`}>
        <Bot className="size-3.5" />
      </span>
    );
  }
  return (
    <span
      aria-hidden
      className={`${box} rounded-full bg-accent-soft font-medium text-accent text-xs uppercase`}
    >
      {[...name][0]}
    </span>
  );
}
