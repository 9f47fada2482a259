import type { IncomingMessage } from "node:http";
import { formatBytes } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";
import getRawBody from "raw-body";

/** A body that declares too large a length is refused before any of it is read. */
export function readBody(request: IncomingMessage, limit: number): Promise<string> {
  return getRawBody(request, { limit, length: request.headers["content-length"] }).then(
    String,
    (error: getRawBody.RawBodyError) => {
      // The rest is dropped as it comes, or a client that is still sending would never hear why.
      request.resume();
      throw error.type === "entity.too.large"
        ? new Refusal("too_large", `The request is larger than the limit of ${formatBytes(limit)}.`)
        : new Refusal("invalid", "The request ended before its body did.");
    },
  );
}

export async function readJson(request: IncomingMessage, limit: number): Promise<unknown> {
  const body = await readBody(request, limit);
  try {
    return JSON.parse(body.trim() || "{}");
  } catch {
    throw new Refusal("invalid", "The request's body is not JSON.");
  }
}
