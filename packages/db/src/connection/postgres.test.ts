import { expect, it, onTestFinished } from "vitest";
import { newEnvironment } from "../../../../tests/support/databases.ts";
import { has } from "../../../../tests/support/programs.ts";
import { connectToPostgres } from "./postgres.ts";

it.skipIf(!has.postgresql)("works in UTC, whatever options the URL has", async () => {
  const url = new URL((await newEnvironment("postgres")).DATABASE_URL);
  url.searchParams.set("options", "-c TimeZone=Asia/Tokyo -c DateStyle=German -c work_mem=7MB");
  const db = await connectToPostgres(url.href, console.error);
  onTestFinished(() => db.close());
  const { rows } = await db.pool.query(
    "SELECT to_timestamp(0)::text AS epoch, current_setting('work_mem') AS memory",
  );
  expect(rows).toEqual([{ epoch: "1970-01-01 00:00:00+00", memory: "7MB" }]);
});

it.skipIf(!has.postgresql)(
  "refuses a user who does not own the database, and says so",
  async () => {
    const url = new URL((await newEnvironment("postgres")).DATABASE_URL);
    const db = await connectToPostgres(url.href, console.error);
    onTestFinished(() => db.close());
    await db.pool.query("CREATE ROLE guest LOGIN");
    url.username = "guest";
    await expect(connectToPostgres(url.href, console.error)).rejects.toThrow("Make it the owner");
    await db.pool.query(`ALTER DATABASE "${url.pathname.slice(1)}" OWNER TO guest`);
    await (await connectToPostgres(url.href, console.error)).close();
  },
);
