import { randomUUID } from "node:crypto";
import pg from "pg";

/** Makes an empty database on the server at `serverUrl`, and returns its address. */
export async function createDatabase(serverUrl) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return new URL(name, serverUrl).href;
}
