import {
  type TRPC_ERROR_CODE_KEY,
  type TRPC_ERROR_CODE_NUMBER,
  TRPC_ERROR_CODES_BY_KEY,
} from "@trpc/server/rpc";
import type { Problem } from "@turngate/core/input/problem";
import type { Refusal, RefusalKind } from "@turngate/core/input/refusal";

interface Status {
  code: TRPC_ERROR_CODE_KEY;
  httpStatus: number;
}

/** Every route fails in tRPC's error shape, so that one client reads them all. */
export interface ErrorShape {
  message: string;
  code: TRPC_ERROR_CODE_NUMBER;
  data: { code: TRPC_ERROR_CODE_KEY; httpStatus: number; problems: Problem[] };
}

const statusOfRefusal: Record<RefusalKind, Status> = {
  invalid: { httpStatus: 400, code: "BAD_REQUEST" },
  unauthenticated: { httpStatus: 401, code: "UNAUTHORIZED" },
  forbidden: { httpStatus: 403, code: "FORBIDDEN" },
  not_found: { httpStatus: 404, code: "NOT_FOUND" },
  conflict: { httpStatus: 409, code: "CONFLICT" },
  too_large: { httpStatus: 413, code: "PAYLOAD_TOO_LARGE" },
  overloaded: { httpStatus: 429, code: "TOO_MANY_REQUESTS" },
  unavailable: { httpStatus: 503, code: "SERVICE_UNAVAILABLE" },
};

export function errorShape(
  { code, httpStatus }: Status,
  message: string,
  problems: Problem[],
): ErrorShape {
  return { message, code: TRPC_ERROR_CODES_BY_KEY[code], data: { code, httpStatus, problems } };
}

export function shapeOfRefusal({ kind, message, problems }: Refusal): ErrorShape {
  return errorShape(statusOfRefusal[kind], message, problems);
}

export const shapeOfFault = errorShape(
  { httpStatus: 500, code: "INTERNAL_SERVER_ERROR" },
  "Turngate failed on this request. The server's log says why, under the answer's X-Request-Id.",
  [],
);
