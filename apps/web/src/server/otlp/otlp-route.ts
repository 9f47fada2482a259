import { Refusal } from "@turngate/core/input/refusal";
import type { GuardedRoute } from "../http/route.ts";

export const otlpRoute: GuardedRoute = () => {
  throw new Refusal("not_found", "This server takes no metrics.");
};
