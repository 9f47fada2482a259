import { describe, expect, it } from "vitest";
import { retryDelay } from "./retry-schedule.ts";

const day = 86_400;
const first = (kind, status, retryAfter) =>
  retryDelay({ kind, attempts: 1 }, { status, retryAfter });

describe("retries", () => {
  it("wait ever longer, and stop after the ninth attempt", () => {
    const delays = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((attempts) =>
      retryDelay({ kind: "webhook", attempts }, { status: 500 }),
    );
    expect(delays.pop()).toBeNull();
    expect(delays).toEqual(delays.toSorted((a, b) => a - b));
    expect(delays.at(-1)).toBeGreaterThanOrEqual(day);
  });

  it("keep to Retry-After, up to a day", () => {
    expect(first("slack", 429, "30")).toBe(30);
    expect(first("webhook", 503, "Fri, 01 Jan 2100 00:00:00 GMT")).toBe(day);
    expect(first("webhook", 503, "9".repeat(400))).toBe(day);
    expect(first("webhook", 503, "soon")).toBeLessThan(6);
  });

  it("stop at a refusal from Slack, but not from a webhook", () => {
    expect(first("slack", 404)).toBeNull();
    expect(first("slack", null)).not.toBeNull();
    expect(first("webhook", 404)).not.toBeNull();
  });
});
