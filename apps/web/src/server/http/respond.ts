import type { ServerResponse } from "node:http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import type { Refusal, RefusalKind } from "@turngate/core/input/refusal";

export const internalErrorMessage = "Turngate failed on this request. The server's log says why.";

export const statusOfRefusal = {
  invalid: { httpStatus: 400, trpcCode: "BAD_REQUEST" },
  unauthenticated: { httpStatus: 401, trpcCode: "UNAUTHORIZED" },
  forbidden: { httpStatus: 403, trpcCode: "FORBIDDEN" },
  not_found: { httpStatus: 404, trpcCode: "NOT_FOUND" },
  conflict: { httpStatus: 409, trpcCode: "CONFLICT" },
  too_large: { httpStatus: 413, trpcCode: "PAYLOAD_TOO_LARGE" },
  overloaded: { httpStatus: 429, trpcCode: "TOO_MANY_REQUESTS" },
  unavailable: { httpStatus: 503, trpcCode: "SERVICE_UNAVAILABLE" },
} as const satisfies Record<RefusalKind, object>;

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Every route refuses in tRPC's error shape, so that one client reads them all. */
export function sendRefusal(response: ServerResponse, { kind, message, problems }: Refusal): void {
  const { httpStatus, trpcCode } = statusOfRefusal[kind];
  const data = { code: trpcCode, httpStatus, problems };
  sendJson(response, httpStatus, {
    error: { message, code: TRPC_ERROR_CODES_BY_KEY[trpcCode], data },
  });
}
