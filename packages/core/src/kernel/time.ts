// Times are ISO 8601 in UTC with milliseconds, so they compare as text.

export function addSeconds(time: string, seconds: number): string {
  return new Date(Date.parse(time) + seconds * 1_000).toISOString();
}

export function formatUtc(time: string): string {
  return `${time.slice(11, 16)} UTC on ${time.slice(0, 10)}`;
}

export function earlier(one: string, other: string): string {
  return one < other ? one : other;
}
