import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createSetupLink } from "@turngate/control/accounts/join-team";
import { type Control, startControl } from "@turngate/control/instance/control";
import { refusalFor } from "@turngate/control/instance/refusal-for";
import { type Environment, readSettings } from "@turngate/control/instance/settings";
import { Refusal } from "@turngate/core/input/refusal";
import { type DashboardSource, startDashboard } from "./dashboard.ts";
import { readHttpSettings } from "./http-settings.ts";
import { internalErrorMessage, sendJson, sendRefusal } from "./respond.ts";
import type { Route } from "./route.ts";
import { routes } from "./routes.ts";
import { Traffic } from "./traffic.ts";

export interface ServerOptions {
  environment: Environment;
  migrationsDir: string;
  /** Unset: the API alone. */
  dashboard?: DashboardSource;
}

export interface RunningServer {
  /** Where this process listens, which behind a proxy is not its public address. */
  url: string;
  /** The one-time link that creates the first admin, while there is none. */
  setupLink: string | undefined;
  control: Control;
  stop(): Promise<void>;
}

const notFound: Route = ({ url }) => {
  throw new Refusal("not_found", `Nothing is at ${url.pathname}.`);
};

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { environment, migrationsDir } = options;
  const asked = readSettings(environment, migrationsDir);
  const server = createServer().listen(asked.port, asked.host);
  await once(server, "listening");
  const PORT = String((server.address() as AddressInfo).port);
  const settings = readSettings({ ...environment, PORT }, migrationsDir);
  const control = await startControl(settings).catch((error) => {
    server.close();
    throw error;
  });
  const pages = options.dashboard ? await startDashboard(options.dashboard, server) : notFound;

  const traffic = new Traffic(readHttpSettings(environment));
  server.on("request", async (request, response) => {
    try {
      const url = new URL(`http://server${request.url}`);
      const prefix = url.pathname.slice(0, url.pathname.indexOf("/", 1) + 1);
      const route = routes[prefix] ?? routes[url.pathname] ?? pages;
      await route({ control, traffic, request, response, url, log: control.log });
    } catch (err) {
      const refusal = refusalFor(err);
      if (!refusal) control.log.error({ err }, "failed");
      if (response.headersSent) response.destroy();
      else if (refusal) sendRefusal(response, refusal);
      else sendJson(response, 500, { error: { message: internalErrorMessage } });
    }
  });

  return {
    url: readSettings({ ...environment, PORT, TURNGATE_URL: "" }, migrationsDir).publicUrl,
    setupLink: await createSetupLink(control),
    control,
    async stop(): Promise<void> {
      server.close();
      server.closeAllConnections();
      await control.stop();
    },
  };
}
