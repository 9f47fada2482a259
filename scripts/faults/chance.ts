import { createHash } from "node:crypto";

/** Each name has its own sequence, so a client's choices do not depend on how the others are timed. */
export function chanceFor(seed, name) {
  let draws = 0;
  const below = (bound) =>
    createHash("sha256").update(`${seed} ${name} ${draws++}`).digest().readUInt32BE() % bound;
  return { below, pick: (choices) => choices[below(choices.length)] };
}
