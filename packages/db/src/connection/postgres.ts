import pg from "pg";
import type { Connection, Listener } from "./database.ts";

const reconnectDelayMs = 500;

export function connectToPostgres(url: string, onError: (error: Error) => void): Connection {
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: "turngate",
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    // Prisma's adapter reads and writes times as if the connection were in UTC.
    options: "-c TimeZone=UTC -c jit=off",
  };
  const pool = new pg.Pool({ ...config, max: 16, pipeline: true });
  pool.on("error", onError);
  // A connection that drops while lent out fails its query; unheard, it would also end the process.
  pool.on("connect", (client) => client.on("error", () => {}));

  const listening = new Set<pg.Client>();
  let closed = false;

  async function listen(channel: string, listener: Listener): Promise<void> {
    const client = new pg.Client(config);
    listening.add(client);
    client.on("error", onError);
    client.on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    client.once("end", () => {
      listening.delete(client);
      setTimeout(() => {
        if (!closed) listen(channel, listener).then(listener.onReconnect, onError);
      }, reconnectDelayMs).unref();
    });
    await client.connect();
    await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  }

  return {
    kind: "postgres",
    pool,
    listen,
    async close(): Promise<void> {
      closed = true;
      await Promise.all([pool.end(), ...[...listening].map((client) => client.end())]);
    },
  };
}
