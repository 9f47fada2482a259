"use client";

import type { Outcome } from "@turngate/core/kernel/decision";
import clsx from "clsx";
import { type ReactNode, useId } from "react";
import { outcomeLooks } from "../../../ui/badge.tsx";
import { formatUtc } from "../../../ui/format.ts";
import { toneFill } from "../../../ui/tone.ts";
import {
  describeCounts,
  describeRange,
  formatMark,
  type Histogram,
  rangeOf,
  stacking,
  type TimeRange,
} from "./bars.ts";
import { useBrush } from "./use-brush.ts";

interface ChartProps {
  histogram: Histogram;
  /** The other outcomes are faded. */
  emphasis?: Outcome;
  onZoom(range: TimeRange): void;
}

function Bars({ histogram: { buckets }, emphasis }: Omit<ChartProps, "onZoom">): ReactNode {
  const tallest = Math.max(1, ...buckets.map((bar) => bar.accepted + bar.held + bar.rejected));
  return buckets.map((bar) => (
    <div key={bar.startAt} className="flex min-w-0 flex-1 justify-center">
      <div className="flex w-4/5 max-w-10 flex-col-reverse gap-px pt-1">
        {stacking
          .filter((outcome) => bar[outcome] > 0)
          .map((outcome) => (
            <div
              key={outcome}
              style={{ height: `${(bar[outcome] / tallest) * 100}%` }}
              className={clsx(
                "min-h-0.75 last:rounded-t-xs",
                toneFill[outcomeLooks[outcome].tone],
                emphasis && emphasis !== outcome && "opacity-35",
              )}
            />
          ))}
      </div>
    </div>
  ));
}

export function Chart({ histogram, emphasis, onZoom }: ChartProps): ReactNode {
  const { buckets, from, to } = histogram;
  const hintId = useId();
  const { span, handlers } = useBrush(buckets.length, (first, last) =>
    onZoom(rangeOf(histogram, first, last)),
  );
  const [first, last] = span ?? [0, buckets.length - 1];
  const range = rangeOf(histogram, first, last);
  const counts = describeCounts(buckets.slice(first, last + 1));
  const share = (bars: number): string => `${(bars / buckets.length) * 100}%`;
  const middle = new Date((Date.parse(from) + Date.parse(to)) / 2).toISOString();

  return (
    <div className="group relative">
      <div
        {...handlers}
        role="slider"
        tabIndex={0}
        aria-label="Decisions over time"
        aria-describedby={hintId}
        aria-valuemin={0}
        aria-valuemax={buckets.length - 1}
        aria-valuenow={last}
        aria-valuetext={`${describeRange(range)}: ${counts}`}
        className="relative flex h-20 cursor-crosshair touch-pan-y select-none rounded-xs border-line-strong border-b"
      >
        {span && (
          <div
            className="absolute inset-y-0 border-accent/50 border-x bg-accent-solid/15"
            style={{ left: share(first), width: share(last - first + 1) }}
          />
        )}
        <Bars histogram={histogram} emphasis={emphasis} />
      </div>
      <div className="flex h-6 items-end justify-between text-muted text-xs tabular-nums">
        {[from, middle, to].map((at) => (
          <time key={at} dateTime={at} title={formatUtc(at)} className="max-sm:even:hidden">
            {formatMark(at, histogram)}
          </time>
        ))}
      </div>
      <div
        hidden={!span}
        style={{ left: share(first), translate: `-${share(first)}` }}
        className="pointer-events-none absolute top-22 z-20 w-max max-w-64 rounded-lg border bg-raised px-2.5 py-2 text-xs shadow-overlay"
      >
        <p className="font-medium">{describeRange(range)}</p>
        <p className="text-muted">From {formatUtc(range.from)}</p>
        <p className="my-1">{counts}</p>
        <p id={hintId} className="text-muted">
          Drag to zoom, or select with Shift and the arrow keys, and press Enter.
        </p>
      </div>
    </div>
  );
}
