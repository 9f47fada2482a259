import { OTLPMetricExporter } from "@opentelemetry/exporter-metrics-otlp-http";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import { vi } from "vitest";

/** A PreToolUse event, with the fields that Claude Code documents. */
export function preToolUse(tool_name, tool_input, more = {}) {
  return JSON.stringify({
    session_id: "0b6f7c1e-session",
    transcript_path: "/home/dev/.claude/projects/shop/0b6f7c1e.jsonl",
    cwd: "/home/dev/shop",
    permission_mode: "default",
    hook_event_name: "PreToolUse",
    tool_name,
    tool_input,
    tool_use_id: "toolu_01",
    ...more,
  });
}

/** The `~/.claude/settings.json` that `agent.connect` gives, with the token filled in. */
export async function claudeSettingsFor(server, { id, token }, goalId) {
  const { snippets, tokenPlaceholder } = await server.admin.agent.connect.query({ id, goalId });
  const { text } = snippets.find((snippet) => snippet.id === "claude-code-settings");
  return JSON.parse(text.replaceAll(tokenPlaceholder, token));
}

/** OpenTelemetry's own exporter, set up by environment variables, with Claude Code's metrics. */
export function startExporter(environment) {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  const exporter = new OTLPMetricExporter();
  vi.unstubAllEnvs();
  const reader = new PeriodicExportingMetricReader({ exporter, exportIntervalMillis: 3_600_000 });
  const resource = resourceFromAttributes({ "service.name": "claude-code" });
  const provider = new MeterProvider({ resource, readers: [reader] });
  const meter = provider.getMeter("com.anthropic.claude_code");
  const cost = meter.createCounter("claude_code.cost.usage", { unit: "USD" });
  const tokens = meter.createCounter("claude_code.token.usage", { unit: "tokens" });
  meter.createCounter("claude_code.session.count").add(1);
  const attributes = { "session.id": "0b6f7c1e-session", model: "claude-sonnet" };
  const send = (metrics) => new Promise((resolve) => exporter.export(metrics, resolve));
  let lastExport = null;
  return {
    /** Gives the exporter's result, which has an `error` if the server refused. */
    async spend(dollars, tokensByType = {}) {
      cost.add(dollars, attributes);
      for (const [type, count] of Object.entries(tokensByType)) {
        tokens.add(count, { ...attributes, type });
      }
      lastExport = (await reader.collect()).resourceMetrics;
      return send(lastExport);
    },
    resend: () => send(lastExport),
    stop: () => provider.shutdown(),
  };
}
