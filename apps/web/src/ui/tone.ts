export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export const toneText: Record<Tone, string> = {
  neutral: "text-muted",
  accent: "text-accent",
  good: "text-good",
  warn: "text-warn",
  bad: "text-bad",
};

export const toneWash: Record<Tone, string> = {
  neutral: "bg-hover",
  accent: "bg-accent-soft",
  good: "bg-good-soft",
  warn: "bg-warn-soft",
  bad: "bg-bad-soft",
};

export const toneFill: Record<Tone, string> = {
  neutral: "bg-faint",
  accent: "bg-accent-solid",
  good: "bg-good-solid",
  warn: "bg-warn-solid",
  bad: "bg-bad-solid",
};
