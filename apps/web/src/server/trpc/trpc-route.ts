import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { hasRole } from "@turngate/core/access/actor";
import { limits } from "@turngate/core/input/limits";
import type { GuardedRoute } from "../http/route.ts";
import { appRouter } from "./app-router.ts";

const takesBundle = /^extension\.(declare|install|upgrade|discover)$/;
// Base64 makes four bytes of three, and an archive adds a header to each file.
const bundleRequestBytes = Math.ceil(limits.bundleBytes * 1.5);

export const trpcRoute: GuardedRoute = ({
  control,
  actor,
  credential,
  traffic,
  request,
  response,
  url,
  log,
}) => {
  const path = url.pathname.slice("/trpc/".length);
  const isBundle = takesBundle.test(path) && hasRole(actor, "admin");
  return nodeHTTPRequestHandler({
    router: appRouter,
    req: request,
    res: response,
    path,
    allowMethodOverride: true,
    maxBodySize: isBundle ? bundleRequestBytes : limits.requestBytes,
    createContext: () => ({ control, actor, credential, traffic }),
    onError({ error }) {
      if (error.code === "INTERNAL_SERVER_ERROR") log.error({ err: error.cause, path }, "failed");
    },
  });
};
