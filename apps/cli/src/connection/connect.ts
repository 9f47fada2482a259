import { type Client, createClient } from "@turngate/web/client/create-client";
import { currentLogin } from "./current-login.ts";
import type { Login } from "./saved-login.ts";
import { sendRequest } from "./send-request.ts";

export function connect(login: Login = currentLogin()): Client {
  return createClient({ ...login, fetch: sendRequest });
}
