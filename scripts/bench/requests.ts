import { fork } from "node:child_process";
import { once } from "node:events";
import { type Caller, callerFor } from "./caller.ts";
import type { Bench } from "./instance.ts";
import { alternate, drive, type Load, median } from "./measure.ts";
import type { Row } from "./report.ts";
import { addAgents, addGoal, submitter } from "./workload.ts";

const load = { clients: 32, seconds: 2 };

export async function* benchRequests({ start, rounds }: Bench): AsyncGenerator<Row> {
  const instance = await start();
  const agents = await addAgents(instance, load.clients);
  const goalIds = agents.map((_, client) => `goal-${client}`);
  for (const goalId of ["shared", ...goalIds]) await addGoal(instance, goalId);
  const bareServer = fork(new URL("bare-server.mjs", import.meta.url), { execArgv: [] });
  const [bareUrl] = await once(bareServer, "message");

  const pinger = (caller: Caller) => (): Promise<string> => caller.mutate("system.ping", {});
  const works = [
    agents.map(() => pinger(callerFor(bareUrl, "none"))),
    agents.map(pinger),
    agents.map((agent, client) => submitter(agent, "shared", client)),
    agents.map((agent, client) => submitter(agent, goalIds[client], client)),
  ].map((senders) => (): Promise<Load> => drive(load, (client) => senders[client]()));
  const results = await alternate({ rounds, warmUps: 2 }, works).finally(() => bareServer.kill());

  const [bare, ping, oneGoal, manyGoals] = results.map((loads) => ({
    rate: median(loads.map(({ rate }) => rate)),
    p99Ms: median(loads.map(({ p99Ms }) => p99Ms)),
  }));
  const rates = (one: Load, base: Load) => ({ value: one.rate, baseline: base.rate, unit: "/s" });
  yield { work: "`system.ping`, against bare tRPC", ...rates(ping, bare), atLeast: 0.8 };
  yield {
    work: "`proposal.submit`, one goal, against ping",
    ...rates(oneGoal, ping),
    atLeast: 0.5,
  };
  yield { work: "Its p99", value: oneGoal.p99Ms, baseline: ping.p99Ms, unit: "ms", atMost: 4 };
  yield { work: "The same over 32 goals", ...rates(manyGoals, ping), atLeast: 0.25 };
}
