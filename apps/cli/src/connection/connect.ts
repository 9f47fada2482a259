import { createTRPCClient } from "@trpc/client";
import type { Client } from "@turngate/web/client/create-client";
import { linkThrough, withStreams } from "@turngate/web/client/links";
import { currentLogin } from "./current-login.ts";
import type { Login } from "./saved-login.ts";
import { sendRequest } from "./send-request.ts";

export function connect(login: Login = currentLogin()): Client {
  const requests = linkThrough((operation) => sendRequest(login, operation));
  return createTRPCClient({ links: [withStreams(login, requests)] });
}
