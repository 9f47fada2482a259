import type { ServerResponse } from "node:http";
import { type TRPC_ERROR_CODE_KEY, TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { TooManyRequests } from "@turngate/control/accounts/limit-guesses";
import type { Problem } from "@turngate/core/input/problem";
import type { Refusal, RefusalKind } from "@turngate/core/input/refusal";

export const internalErrorMessage =
  "Turngate failed on this request. The server's log says why, under the answer's X-Request-Id.";

interface Status {
  httpStatus: number;
  trpcCode: TRPC_ERROR_CODE_KEY;
}

export const statusOfRefusal: Record<RefusalKind, Status> = {
  invalid: { httpStatus: 400, trpcCode: "BAD_REQUEST" },
  unauthenticated: { httpStatus: 401, trpcCode: "UNAUTHORIZED" },
  forbidden: { httpStatus: 403, trpcCode: "FORBIDDEN" },
  not_found: { httpStatus: 404, trpcCode: "NOT_FOUND" },
  conflict: { httpStatus: 409, trpcCode: "CONFLICT" },
  too_large: { httpStatus: 413, trpcCode: "PAYLOAD_TOO_LARGE" },
  overloaded: { httpStatus: 429, trpcCode: "TOO_MANY_REQUESTS" },
  unavailable: { httpStatus: 503, trpcCode: "SERVICE_UNAVAILABLE" },
};

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Every route fails in tRPC's error shape, so that one client reads them all. */
function sendError(
  response: ServerResponse,
  { httpStatus, trpcCode }: Status,
  message: string,
  problems: Problem[],
): void {
  // Part of an answer has gone out. Cutting it off is the only way left to say that it failed.
  if (response.headersSent) {
    if (!response.writableEnded) response.destroy();
    return;
  }
  const data = { code: trpcCode, httpStatus, problems };
  const error = { message, code: TRPC_ERROR_CODES_BY_KEY[trpcCode], data };
  sendJson(response, httpStatus, { error });
}

export function setRetryAfter(response: ServerResponse, refusal: Refusal): void {
  if (response.headersSent || !["overloaded", "unavailable"].includes(refusal.kind)) return;
  const seconds = refusal instanceof TooManyRequests ? refusal.retryAfterSeconds : 1;
  response.setHeader("retry-after", seconds);
}

export function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  setRetryAfter(response, refusal);
  sendError(response, statusOfRefusal[refusal.kind], refusal.message, refusal.problems);
}

export function sendInternalError(response: ServerResponse): void {
  const status = { httpStatus: 500, trpcCode: "INTERNAL_SERVER_ERROR" } as const;
  sendError(response, status, internalErrorMessage, []);
}

/** For `pipeline(…, response).catch`: a client may leave before the end of a stream. */
export function ignoreEarlyClose(error: NodeJS.ErrnoException): void {
  const left = ["ERR_STREAM_PREMATURE_CLOSE", "ERR_STREAM_UNABLE_TO_PIPE"];
  if (!left.includes(error.code ?? "")) throw error;
}
