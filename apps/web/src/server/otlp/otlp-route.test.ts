import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { claudeSettingsFor, startExporter } from "../../../../../tests/support/claude-code.ts";
import { adminToken } from "../../../../../tests/support/client.ts";
import { startTestServer } from "../../../../../tests/support/test-server.ts";

let agents = 0;

const server = await startTestServer();
const policy = { grants: [{ agents: ["coder-*"], types: ["tool.*"] }] };
for (const goalId of ["shop", "other"]) await server.addGoal(goalId, policy);
afterAll(() => server.stop());

const addCoder = () => server.addAgent(`coder-${++agents}`, { defaultGoalId: "shop" });
const connectionOf = ({ id }) => server.admin.agent.connect.query({ id });

async function exporterFor(agent, variables = {}, goalId) {
  return startExporter({ ...(await claudeSettingsFor(server, agent, goalId)).env, ...variables });
}

async function reportsOf({ id }, goalId = "shop") {
  const filters = { goalId, authorId: id, type: "usage.report", outcome: "accepted" };
  const { items } = await server.admin.decision.list.query(filters);
  return items.map(({ proposal }) => proposal.payload).reverse();
}

async function post(token, body, headers = {}) {
  const response = await fetch(`${server.url}/otlp/v1/metrics`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

function exportOf(name, point) {
  const sum = { aggregationTemporality: 1, dataPoints: [{ timeUnixNano: "1", ...point }] };
  return JSON.stringify({ resourceMetrics: [{ scopeMetrics: [{ metrics: [{ name, sum }] }] }] });
}

describe("OpenTelemetry's exporter, with the settings that agent.connect gives", () => {
  it("reports every kind of token, and cost to a fraction of a cent", async () => {
    const agent = await addCoder();
    const exporter = await exporterFor(agent);
    await exporter.spend(0.07, { input: 100, output: 20, cacheRead: 3_000, cacheCreation: 4 });
    await exporter.spend(0.004);
    await exporter.spend(0.004);
    expect(await reportsOf(agent)).toEqual([
      { tokens: 3_124, cents: 7 },
      { tokens: 0, cents: 0.4 },
      { tokens: 0, cents: 0.4 },
    ]);
  });

  it("counts a resent export once", async () => {
    const agent = await addCoder();
    const exporter = await exporterFor(agent);
    await exporter.spend(0.5);
    expect(await Promise.all([exporter.resend(), exporter.resend()])).toEqual([
      { code: 0 },
      { code: 0 },
    ]);
    expect(await reportsOf(agent)).toEqual([{ tokens: 0, cents: 50 }]);
  });

  it("may gzip, and may name a goal", async () => {
    const agent = await addCoder();
    const gzip = { OTEL_EXPORTER_OTLP_METRICS_COMPRESSION: "gzip" };
    await (await exporterFor(agent, gzip, "other")).spend(1);
    expect(await reportsOf(agent, "other")).toEqual([{ tokens: 0, cents: 100 }]);
  });

  it("is heard from, but reports nothing, while nothing is spent", async () => {
    const agent = await addCoder();
    expect((await connectionOf(agent)).lastHeard.export).toBeNull();
    await (await exporterFor(agent)).spend(0);
    expect((await connectionOf(agent)).lastHeard.export).toMatch(/Z$/);
    expect(await reportsOf(agent)).toEqual([]);
  });

  it("is refused running totals, and the agent's page says so until they stop", async () => {
    const agent = await addCoder();
    const setting = "OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE";
    const { error } = await (await exporterFor(agent, { [setting]: "cumulative" })).spend(1);
    expect(error.data).toContain(`${setting}=delta`);
    expect((await connectionOf(agent)).warnings).toEqual([expect.stringContaining(setting)]);
    expect(await reportsOf(agent)).toEqual([]);
    await (await exporterFor(agent)).spend(1);
    expect((await connectionOf(agent)).warnings).toEqual([]);
  });
});

describe("an export", () => {
  it("may write whole numbers as strings", async () => {
    const agent = await addCoder();
    await post(agent.token, exportOf("claude_code.token.usage", { asInt: "42" }));
    expect(await reportsOf(agent)).toEqual([{ tokens: 42, cents: 0 }]);
  });

  const bomb = gzipSync(" ".repeat(5 * 2 ** 20));
  it.each([
    ["protobuf", "\n\0", { "content-type": "application/x-protobuf" }, 400, "PROTOCOL=http/json"],
    ["broken JSON", "{", {}, 400, "PROTOCOL=http/json"],
    ["zstd", "{}", { "content-encoding": "zstd" }, 400, "METRICS_COMPRESSION"],
    ["broken gzip", "{}", { "content-encoding": "gzip" }, 400, "METRICS_COMPRESSION"],
    ["too much once unpacked", bomb, { "content-encoding": "gzip" }, 413, "4 MiB"],
    ["a negative cost", exportOf("claude_code.cost.usage", { asDouble: -1 }), {}, 400, "asDouble"],
    ["NaN", exportOf("claude_code.cost.usage", { asDouble: "NaN" }), {}, 400, "asDouble"],
  ])("with %s is refused by name", async (_, body, headers, status, cause) => {
    const agent = await addCoder();
    const answer = await post(agent.token, body, headers);
    expect(answer).toMatchObject({ status, error: { message: expect.stringContaining(cause) } });
    expect(await reportsOf(agent)).toEqual([]);
  });

  it("from an agent with no grant is answered with the kernel's reason", async () => {
    const { token } = await server.addAgent("stranger", { defaultGoalId: "shop" });
    expect(await post(token, exportOf("claude_code.cost.usage", { asDouble: 1 }))).toEqual({
      status: 200,
      partialSuccess: { rejectedDataPoints: 1, errorMessage: expect.stringContaining("grant") },
    });
  });

  it("needs an agent's token", async () => {
    expect((await post(adminToken, "{}")).status).toBe(403);
    expect((await post("wrong", "{}")).status).toBe(401);
  });
});
