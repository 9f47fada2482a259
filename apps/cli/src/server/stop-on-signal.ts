import { notify } from "../terminal/report.ts";

// Ctrl-C reaches this process twice when npm started it: from the terminal, and passed on by npm.
const echoMs = 1_000;

/** The first signal lets work under way finish; a later one ends the process at once. */
export function stopOnSignal(stop: () => Promise<unknown>): void {
  let askedAt: number | undefined;
  function onSignal(): void {
    if (askedAt !== undefined) {
      if (Date.now() - askedAt > echoMs) process.exit(1);
      return;
    }
    askedAt = Date.now();
    notify("Stopping once the work under way has finished…");
    stop().then(() => process.exit(0));
  }
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
}
