import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { freePort } from "./free-port.ts";
import { postgresProgram } from "./programs.ts";

const nobody = 65_534;

/** A Postgres server of our own, in a temporary folder, on a free loopback port. */
export async function startPostgres({ durable = false, settings = [], parent = tmpdir() } = {}) {
  const folder = mkdtempSync(join(parent, "turngate-pg-"));
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : {};
  if (user.uid) chownSync(folder, nobody, nobody);
  const run = (name, ...args) => execa(postgresProgram(name), args, { ...user, cwd: folder });
  const data = join(folder, "data");
  const port = await freePort();
  const options = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=300",
    `fsync=${durable}`,
    ...settings,
  ].map((setting) => `-c ${setting}`);

  await run("initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync");
  const server = {
    folder,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start(wrapper = []) {
      const start = ["start", "-w", "-D", data, "-l", "log", "-o", options.join(" ")];
      const [program, ...args] = [...wrapper, postgresProgram("pg_ctl"), ...start];
      // A wrapper may stay for as long as the server does, and would hold pipes open.
      return execa(program, args, { ...user, cwd: folder, stdio: "ignore" });
    },
    stop: (mode = "fast") => run("pg_ctl", "stop", "-w", "-D", data, "-m", mode),
    async remove() {
      await server.stop("immediate").catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
