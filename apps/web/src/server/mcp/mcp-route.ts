import { Refusal } from "@turngate/core/input/refusal";
import type { GuardedRoute } from "../http/route.ts";

export const mcpRoute: GuardedRoute = () => {
  throw new Refusal("not_found", "This server has no MCP endpoint.");
};
