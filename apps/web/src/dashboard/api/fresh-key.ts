/** An idempotency key. `crypto.randomUUID` would do, but a page served over plain HTTP lacks it. */
export function freshKey(): string {
  return `dashboard-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
}
