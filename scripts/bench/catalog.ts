import { expectIn } from "./caller.ts";
import type { Bench, Instance } from "./instance.ts";
import { compareTimes } from "./measure.ts";
import type { Row } from "./report.ts";
import { bundleOf, capabilityToml } from "./sample-extension.ts";

const subjects = ["invoice", "harbour", "calendar", "release", "incident"];
const perExtension = 50;

async function declare({ admin }: Instance, capabilities: number): Promise<void> {
  for (let extension = 0; extension < capabilities / perExtension; extension += 1) {
    const records = Array.from({ length: perExtension }, (_, index) => {
      const subject = subjects[index % subjects.length];
      return capabilityToml(`${subject}_${extension}_${index}`, `Sum up each ${subject}`);
    });
    const manifest = `[provider]\nid = "pack_${extension}"\nversion = "1.0.0"\n${records.join("")}`;
    const bundle = bundleOf({ "extension.toml": manifest });
    await admin.mutate("extension.declare", { bundle, execute: true });
  }
}

export async function* benchCatalog({ start, rounds }: Bench): AsyncGenerator<Row> {
  const [large, small] = [await start(), await start()];
  await declare(large, 5_000);
  await declare(small, 50);
  // A fifth of each catalog matches, so both answers are a full page.
  const search =
    ({ admin }: Instance) =>
    async (): Promise<void> =>
      expectIn(await admin.query("capability.list", { query: "harbour", limit: 10 }), "harbour_");
  const times = await compareTimes(rounds * 100, search(large), search(small));
  yield { work: "`capability.list` with a query, 5,000 against 50", ...times, atMost: 3 };
}
