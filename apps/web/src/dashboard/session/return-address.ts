/** Where to go after signing in: `next` if it is on this server, and otherwise the overview. */
export function returnAddress(next: string | null, origin: string): string {
  if (!next || !URL.canParse(next, origin)) return `${origin}/`;
  const url = new URL(next, origin);
  return url.href.startsWith(`${origin}/`) ? url.href : `${origin}/`;
}
