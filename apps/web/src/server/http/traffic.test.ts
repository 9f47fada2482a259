import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { bearer, ping, pingStatus } from "../../../../../tests/access/requests.ts";
import { adminToken } from "../../../../../tests/support/client.ts";
import { postJson } from "../../../../../tests/support/sign-in.ts";
import { startTestServer } from "../../../../../tests/support/test-server.ts";

let server;
let agents = 0;
// The admin who adds them is under the low rate limit too.
const addAgent = () => vi.waitFor(() => server.addAgent(`agent-${++agents}`), 30_000);
const newCaller = async () => bearer((await addAgent()).token);

/** A request whose body the test sends when it likes, or never. */
function startPing(headers) {
  const outgoing = request(`${server.url}/trpc/system.ping`, { method: "POST", headers });
  outgoing.on("error", () => {}).flushHeaders();
  onTestFinished(() => outgoing.destroy());
  return outgoing;
}

beforeAll(async () => {
  const environment = { TURNGATE_RATE_LIMIT: "20", TURNGATE_MAX_OPEN_REQUESTS: "8" };
  server = await startTestServer({ environment });
  await server.addGoal("work");
});
afterAll(() => server.stop());

describe("the rate limit", () => {
  const submitMany = (headers, count) => {
    const proposals = Array.from({ length: count }, (_, index) => ({
      type: "todo.create",
      payload: { title: "A todo" },
      idempotencyKey: `key-${index}`,
    }));
    const input = { goalId: "work", proposals };
    return postJson(`${server.url}/trpc/proposal.submitMany`, input, headers);
  };
  const pingMany = (headers, count, comma = ",") => {
    const path = Array(count).fill("system.ping").join(comma);
    return postJson(`${server.url}/trpc/${path}?batch=1`, {}, headers);
  };

  it.each([
    ["proposal of a batch", submitMany],
    ["call of a tRPC batch", pingMany],
    [
      "call of a tRPC batch with escaped commas",
      (headers, count) => pingMany(headers, count, "%2c"),
    ],
  ])("counts each %s as one request", async (_what, send) => {
    expect((await send(await newCaller(), 20)).status).toBe(200);
    const refused = await send(await newCaller(), 21);
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
    expect((await refused.json()).error.message).toContain("limit of 20 requests a second");
  });

  it("holds back one credential, not the others, and only for a while", async () => {
    const [greedy, calm] = [await newCaller(), await newCaller()];
    // The second never ends, however slow this machine is.
    vi.useFakeTimers({ toFake: ["Date", "setTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const statusOf = async (headers) =>
      (await once(startPing(headers).end(), "response"))[0].resume().statusCode;
    const statuses = [];
    for (let count = 0; count < 21; count++) statuses.push(await statusOf(greedy));
    expect(statuses).toEqual([...Array(20).fill(200), 429]);
    expect(await statusOf(calm)).toBe(200);
    vi.advanceTimersByTime(1_001);
    expect(await statusOf(greedy)).toBe(200);
  });
});

describe("overload", () => {
  it("refuses a credential at half of the open requests, and everyone at all of them", async () => {
    const [first, second] = [await newCaller(), await newCaller()];
    const hold = (headers) => [1, 2, 3, 4].map(() => startPing(headers));
    const openRequests = async () => {
      const metrics = await fetch(`${server.url}/metrics`, { headers: bearer(adminToken) });
      return /^turngate_http_open_requests (\d+)/m.exec(await metrics.text())?.[1];
    };
    const held = hold(first);
    await expect.poll(openRequests).toBe("4");
    await expect.poll(async () => (await ping(server, first)).text()).toContain("4 requests open");
    expect(await pingStatus(server, second)).toBe(200);

    held.push(...hold(second));
    await expect.poll(openRequests).toBe("8");
    const refused = await ping(server, bearer(adminToken));
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);

    for (const outgoing of held) outgoing.destroy();
    await expect.poll(openRequests).toBe("0");
    await expect.poll(() => pingStatus(server, first)).toBe(200);
  });
});

describe("a request's body", () => {
  const MiB = 1024 * 1024;
  const send = async (body, headers) =>
    fetch(`${server.url}/trpc/system.ping`, {
      method: "POST",
      headers: { ...(await newCaller()), ...headers },
      body,
    });

  it("is refused unread when it declares more than the limit", async () => {
    const outgoing = startPing({ ...(await newCaller()), "content-length": 4 * MiB + 1 });
    expect((await once(outgoing, "response"))[0].statusCode).toBe(413);
  });

  it("is refused as soon as it passes the limit undeclared", async () => {
    const outgoing = startPing(await newCaller());
    outgoing.write(" ".repeat(4 * MiB + 1));
    expect((await once(outgoing, "response"))[0].statusCode).toBe(413);
  });

  it("is taken up to the limit, which the refusal names", async () => {
    expect((await send("{}".padEnd(4 * MiB))).status).toBe(200);
    expect((await (await send("{}".padEnd(9 * MiB))).json()).error.message).toContain("4 MiB");
  });

  it("is read as curl sends it from a file that an editor saved", async () => {
    const form = { "content-type": "application/x-www-form-urlencoded" };
    expect((await send("\uFEFF{}\r\n", form)).status).toBe(200);
  });

  it("gets a 400 when it is not JSON", async () => {
    expect((await send("{oops")).status).toBe(400);
  });
});
