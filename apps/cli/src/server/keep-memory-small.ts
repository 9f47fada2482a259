import { setFlagsFromString } from "node:v8";

/** V8 sizes itself by the machine, and on a large one would more than double the server's memory. */
export function keepMemorySmall(): void {
  setFlagsFromString("--heap-growing-percent=70");
  // Optimising Prisma's WebAssembly takes 70 MB, for queries that are not hot. The embedded
  // database is WebAssembly too, and does need it.
  if (process.env.DATABASE_URL) setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}
