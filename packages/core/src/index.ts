export type { Decision } from "./kernel/decision.ts";
