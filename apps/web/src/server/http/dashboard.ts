import type { Server } from "node:http";
import type { Route } from "./route.ts";

export interface DashboardSource {
  dir: string;
  /** Compile from source, and reload on change. */
  dev: boolean;
}

export async function startDashboard(source: DashboardSource, httpServer: Server): Promise<Route> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const { default: next } = await import("next");
  const app = next({ ...source, httpServer, quiet: true });
  await app.prepare();
  const handle = app.getRequestHandler();
  return ({ request, response }) => handle(request, response);
}
