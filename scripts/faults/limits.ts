import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { addAgent, openGoal, propose } from "../../tests/operating/testing/work.ts";
import { floodBundle, goalId, oversizedRequests } from "./oversized.ts";

const MiB = 2 ** 20;
const capsInMiB = { postgres: 1_024, embedded: 2_048 };

/** A flooding provider is ended, and its call says which limit it passed. */
async function checkFloods(client) {
  for (const stream of ["stdout", "stderr"]) {
    const call = { goalId, capabilityId: "flood", operation: "pour", idempotencyKey: stream };
    const { id } = await client.capability.invoke.mutate({ ...call, input: { stream } });
    const { error } = await client.invocation.get.query({ id, waitSeconds: 60 });
    assert.match(String(error?.message), new RegExp(`more than 4 MiB on ${stream}`));
  }
}

/** Input past each limit, some of it several times the server's memory, is refused by name. */
export async function checkLimits(site) {
  const capInMiB = capsInMiB[site.postgres ? "postgres" : "embedded"];
  // Providers inherit the cap, so their own must lie below it.
  site.environment.TURNGATE_PROVIDER_MEMORY_MB = "512";
  const server = await site.serve(["prlimit", `--data=${capInMiB * MiB}`]);
  const { admin, pid } = server;
  await openGoal(admin, goalId);
  const { client, token } = await addAgent(server, "agent");
  await admin.extension.install.mutate({
    bundle: floodBundle,
    execute: true,
    acceptPermissions: true,
  });

  const requests = oversizedRequests(server, token);
  for (const [what, send, message] of requests) {
    const error = await send().then(
      () => assert.fail(`${what} was not refused.`),
      (refusal) => refusal,
    );
    const answer = `${error.data?.httpStatus} ${error.message}`;
    assert.match(answer, new RegExp(`^4\\d\\d .*${message}`), `${what} got: ${answer}`);
  }
  await checkFloods(client);

  // The policy, two decisions for each flood, and this: no refused request stored anything.
  const { sequence, outcome } = await propose(client, goalId, "todo.create", { title: "After" });
  assert.deepEqual([sequence, outcome], [6, "accepted"]);
  const [, peakInKiB] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return {
    "inputs refused": requests.length + 2,
    "memory cap, MiB": capInMiB,
    "peak resident memory, MiB": Math.round(peakInKiB / 1_024),
  };
}
