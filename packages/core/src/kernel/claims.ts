import type { Author } from "./decision.ts";
import type { Todo } from "./entities.ts";

type Claimable = Pick<Todo, "status" | "claimedBy" | "claimedUntil">;

/** An expired claim is read as expired; nothing sweeps it. */
export function holderOf(todo: Claimable, now: string): Author | null {
  const isLive = todo.status === "open" && todo.claimedUntil !== null && todo.claimedUntil > now;
  return isLive ? todo.claimedBy : null;
}

export function isHeldBy(todo: Claimable | undefined, author: Author, now: string): boolean {
  const holder = todo && holderOf(todo, now);
  return holder?.kind === author.kind && holder.id === author.id;
}
