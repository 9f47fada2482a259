import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { Refusal } from "@turngate/core/input/refusal";

export interface Login {
  url: string;
  token: string;
}

/** Outside the data folder, which belongs to a server and goes into its backups. */
export function loginPath(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "turngate", "login.json");
}

export function readLogin(): Login | undefined {
  if (!existsSync(loginPath())) return undefined;
  try {
    const { url, token } = JSON.parse(readFileSync(loginPath(), "utf8"));
    return { url: url.trim(), token: token.trim() };
  } catch {
    throw new Refusal("invalid", `${loginPath()} cannot be read. Run "turngate login" again.`);
  }
}

export function saveLogin(login: Login): void {
  forgetLogin();
  mkdirSync(dirname(loginPath()), { recursive: true, mode: 0o700 });
  writeFileSync(loginPath(), `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600 });
}

export function forgetLogin(): void {
  rmSync(loginPath(), { force: true });
}
