"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { formatLocal, formatRelative, formatUtc } from "./format.ts";

const tickMs = 15_000;
const currentTick = (): number => Math.floor(Date.now() / tickMs);

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, tickMs);
  return () => clearInterval(timer);
}

/** The time, in a component that renders again as it passes. */
export function useNow(): number {
  useSyncExternalStore(onTick, currentTick, currentTick);
  return Date.now();
}

/** Local time, or with `relative` "5m ago". UTC appears on hover. */
export function Time({ at, relative }: { at: string; relative?: boolean }): ReactNode {
  const now = useNow();
  const title = relative ? `${formatLocal(at, now)}\n${formatUtc(at)}` : formatUtc(at);
  return (
    <time dateTime={at} title={title} className="relative whitespace-nowrap tabular-nums">
      {relative ? formatRelative(at, now) : formatLocal(at, now)}
    </time>
  );
}
