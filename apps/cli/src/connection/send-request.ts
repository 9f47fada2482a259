import type { IncomingMessage } from "node:http";
import { createRequire } from "node:module";
import { Refusal } from "@turngate/core/input/refusal";

interface Request {
  method?: string;
  headers?: unknown;
  body?: unknown;
  signal?: AbortSignal | null;
}

export interface Answer {
  ok: boolean;
  json(): Promise<unknown>;
}

// Importing node:http as a module also loads fetch on newer versions of Node.
const load = createRequire(import.meta.url);

function unreachable(origin: string, { code, message }: NodeJS.ErrnoException): Refusal {
  const advice = "Check that the server is running, and that TURNGATE_URL is its address.";
  const cause = code ?? message;
  return new Refusal("unavailable", `Turngate did not answer at ${origin} (${cause}). ${advice}`);
}

function answerOf(origin: string, response: IncomingMessage, body: string): Answer {
  const { statusCode = 0, headers } = response;
  async function json(): Promise<unknown> {
    if (headers["content-type"]?.includes("json")) return JSON.parse(body);
    const advice = headers.location
      ? `It redirects to ${headers.location}: use that server's address.`
      : "Check that Turngate is running behind this address.";
    const message = `${origin} answered with status ${statusCode}, and not as Turngate does.`;
    throw new Refusal("unavailable", `${message} ${advice}`);
  }
  return { ok: statusCode < 300, json };
}

/** As much of `fetch` as tRPC needs. Loading the global one would double a command's start. */
export function sendRequest(address: unknown, init: Request = {}): Promise<Answer> {
  const url = new URL(String(address));
  const { request }: typeof import("node:http") = load(`node:${url.protocol.slice(0, -1)}`);
  const options = {
    method: init.method,
    headers: init.headers as Record<string, string>,
    signal: init.signal ?? undefined,
  };
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => reject(unreachable(url.origin, error));
    request(url, options, (response) => {
      let body = "";
      response
        .setEncoding("utf8")
        .on("data", (chunk: string) => {
          body += chunk;
        })
        .on("end", () => resolve(answerOf(url.origin, response, body)))
        .on("error", fail);
    })
      .on("error", fail)
      .end(init.body);
  });
}
