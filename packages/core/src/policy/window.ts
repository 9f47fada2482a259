import { DateTime } from "luxon";
import type { Quota } from "./policy.ts";

export interface Window {
  start: string | null;
  end: string | null;
}

type CalendarUnit = Exclude<Quota["window"], "total">;

function startOf(moment: DateTime, unit: CalendarUnit): DateTime {
  const start = moment.startOf(unit);
  // Where clocks go back over midnight, a day has two midnights, and begins at the first.
  const before = start.minus(1);
  return unit !== "hour" && before.day === start.day ? before.startOf(unit) : start;
}

// Calendar arithmetic in a named zone costs more than all the rest of a decision.
const latestWindows = new Map<string, { start: string; end: string }>();

/** The calendar window of a quota that `now` falls in. Weeks start on Monday. */
export function windowAt(quota: Pick<Quota, "window" | "timeZone">, now: string): Window {
  const { window: unit, timeZone: zone } = quota;
  if (unit === "total") return { start: null, end: null };
  const key = `${unit} ${zone}`;
  const latest = latestWindows.get(key);
  if (latest && latest.start <= now && now < latest.end) return latest;

  const start = startOf(DateTime.fromISO(now, { zone }), unit);
  const next = start.plus({ [unit]: 1 });
  const end = unit === "hour" ? next : startOf(next, unit);
  const window = { start: start.toJSDate().toISOString(), end: end.toJSDate().toISOString() };
  latestWindows.set(key, window);
  return window;
}
