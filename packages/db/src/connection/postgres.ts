import { Refusal } from "@turngate/core/input/refusal";
import pg from "pg";
import type { Connection, Listener } from "./database.ts";

const reconnectDelayMs = 500;

const oldestVersion = 15;

// Prisma's adapter reads and writes times as if the connection were in UTC. The timeout frees a
// goal's lock from a server that froze or was cut off. They are not start-up options, because a
// URL's own would replace those, and poolers refuse them. An answered decision must be on disk,
// whatever the database's default; a setting that also waits for replicas is left as it is.
const sessionSettings = `SET TimeZone = 'UTC'; SET DateStyle = ISO; SET jit = off;
  SET idle_in_transaction_session_timeout = '60s';
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off'`;

async function requireUsable(pool: pg.Pool): Promise<void> {
  const facts = `SELECT current_setting('server_version_num')::int / 10000 AS version,
                        current_setting('server_encoding') AS encoding,
                        has_schema_privilege(current_schema(), 'CREATE')
                          AND has_database_privilege(current_database(), 'CREATE') AS "mayCreate"`;
  const { rows } = await pool.query(facts).catch((cause: NodeJS.ErrnoException) => {
    const message = `Cannot use the Postgres of DATABASE_URL: ${cause.message || cause.code}. Check that it is running, and the address, user, password and database name.`;
    throw new Refusal("unavailable", message);
  });
  const { version, encoding, mayCreate } = rows[0];
  if (version < oldestVersion) {
    const message = `Turngate needs Postgres ${oldestVersion} or later; DATABASE_URL has ${version}.`;
    throw new Refusal("invalid", message);
  }
  if (encoding !== "UTF8") {
    const message = `The database of DATABASE_URL is in ${encoding}. Create one with ENCODING 'UTF8'.`;
    throw new Refusal("invalid", message);
  }
  if (!mayCreate) {
    const message =
      "The user of DATABASE_URL may not create tables in its database. Make it the owner: ALTER DATABASE name OWNER TO user.";
    throw new Refusal("invalid", message);
  }
}

export async function connectToPostgres(
  url: string,
  onError: (error: Error) => void,
): Promise<Connection> {
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: "turngate",
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({
    ...config,
    max: 16,
    pipeline: true,
    onConnect: async (client) => void (await client.query(sessionSettings)),
  });
  pool.on("error", onError);
  // A connection that drops while lent out fails its query; unheard, it would also end the process.
  pool.on("connect", (client) => client.on("error", () => {}));

  try {
    await requireUsable(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }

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
