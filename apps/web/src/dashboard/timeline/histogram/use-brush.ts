import { type ComponentProps, type KeyboardEvent, type PointerEvent, useState } from "react";

interface Brush {
  /** The first and last bar under the brush, if it is on the chart. */
  span?: [first: number, last: number];
  handlers: ComponentProps<"div">;
}

/** Picks a run of `length` bars: by dragging, or with the arrow keys, Shift and Enter. */
export function useBrush(length: number, onPick: (first: number, last: number) => void): Brush {
  const [ends, setEnds] = useState<{ anchor: number; at: number }>();
  const [dragging, setDragging] = useState(false);
  const within = (index: number): number => Math.max(0, Math.min(length - 1, index));
  const span: Brush["span"] = ends && [
    within(Math.min(ends.anchor, ends.at)),
    within(Math.max(ends.anchor, ends.at)),
  ];

  function moveTo(index: number, extend: boolean): void {
    const at = within(index);
    setEnds({ at, anchor: extend ? (ends?.anchor ?? length - 1) : at });
  }

  function follow({ currentTarget, clientX }: PointerEvent, extend: boolean): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(Math.floor(((clientX - left) / width) * length), extend);
  }

  function lift(): void {
    setEnds(undefined);
    setDragging(false);
  }

  function pick(): void {
    if (span) onPick(...span);
    lift();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const at = ends?.at ?? length - 1;
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: length - 1 }[event.key];
    if (target !== undefined) moveTo(target, event.shiftKey);
    else if (event.key === "Enter") pick();
    else if (event.key === "Escape") lift();
    else return;
    event.preventDefault();
  }

  return {
    span,
    handlers: {
      onKeyDown,
      onFocus: () => ends ?? moveTo(length - 1, false),
      onBlur: lift,
      onPointerDown(event) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDragging(true);
        follow(event, false);
      },
      onPointerMove: (event) => follow(event, dragging),
      onPointerUp: () => dragging && pick(),
      onPointerLeave: lift,
      onPointerCancel: lift,
    },
  };
}
