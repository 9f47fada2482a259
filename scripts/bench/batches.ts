import type { Bench, Instance } from "./instance.ts";
import { alternate, drive, median } from "./measure.ts";
import { preparePgbench } from "./pgbench.ts";
import type { Row } from "./report.ts";
import { addAgents, addGoal, submitBatch, todoWork } from "./workload.ts";

const load = { clients: 4, seconds: 2 };
const batchLength = 100;

/** A goal for each client, so that neither side merges batches or waits for a lock. */
async function prepareClients(instance: Instance): Promise<(client: number) => Promise<void>> {
  const agents = await addAgents(instance, load.clients);
  const send = (client: number): Promise<void> =>
    submitBatch(agents[client], `goal-${client}`, batchLength, todoWork);
  for (const client of agents.keys()) {
    await addGoal(instance, `goal-${client}`);
    await send(client);
  }
  return send;
}

export async function* benchBatches({ start, rounds }: Bench): AsyncGenerator<Row> {
  const send = await prepareClients(await start());
  const sample = await start("postgres");
  await prepareClients(sample);
  const pgbench = await preparePgbench(sample.databaseUrl, { ...load, batchLength });

  const works = [async () => (await drive(load, send)).rate, pgbench];
  const results = await alternate({ rounds, warmUps: 2 }, works);
  const [value, baseline] = results.map((rates) => median(rates) * batchLength);
  const work = "`proposal.submitMany`, decisions against pgbench's";
  yield { work, value, baseline, unit: "/s", atLeast: 0.25 };
}
