// `npm run faults -- [CHECK…] [--database KIND] [--kills N] [--seed N]`: see docs/guarantees.md.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { z } from "zod";
import { checkFsync } from "./fsync.ts";
import { checkFullDisk } from "./full-disk.ts";
import { checkKills } from "./kills.ts";
import { checkLimits } from "./limits.ts";
import { withSite } from "./site.ts";

const onNewSite = (check) => (database, options) =>
  withSite(database, (site) => check(site, options));

const checks = {
  fsync: onNewSite(checkFsync),
  "full-disk": checkFullDisk,
  limits: onNewSite(checkLimits),
  kills: onNewSite(checkKills),
};
const databases = ["postgres", "embedded"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { database: { type: "string" }, kills: { type: "string" }, seed: { type: "string" } },
});
const parsed = z
  .object({
    checks: z.array(z.enum(Object.keys(checks))),
    database: z.enum(databases).optional(),
    kills: z.coerce.number().int().min(1).default(200),
    seed: z.coerce.number().int().default(randomInt(1e6)),
  })
  .safeParse({ ...values, checks: positionals });
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}
const { seed, kills } = parsed.data;
const onProgress = (done) => done % 20 === 0 && console.log(`  ${done} of ${kills} kills`);

console.log(`Seed ${seed}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(checks)) {
  for (const database of values.database ? [values.database] : databases) {
    console.log(`\n${name} on ${database}`);
    try {
      const figures = await checks[name](database, { seed, kills, onProgress });
      for (const [what, figure] of Object.entries(figures)) console.log(`  ${what}: ${figure}`);
      console.log("  Passed.");
    } catch (error) {
      console.error(error.shortMessage ?? error);
      const again = `npm run faults -- ${name} --database ${database} --kills ${kills} --seed ${seed}`;
      console.error(`  Failed. To repeat it: ${again}`);
      process.exitCode = 1;
    }
  }
}
