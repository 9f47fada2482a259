import { z } from "zod";
import { digestOf } from "../digest/digest.ts";
import { parseOrRefuse, Refusal } from "../input/refusal.ts";

const tokenMetric = "claude_code.token.usage";
const costMetric = "claude_code.cost.usage";

// OTLP's JSON may write a number as a string, and leaves out a field that has its default.
const amount = z
  .union([z.number(), z.string().transform(Number)])
  .pipe(z.number().min(0).max(1e12))
  .optional();
const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).default([]);

const sumSchema = z.object({
  aggregationTemporality: z.union([z.number(), z.string()]).default(0),
  dataPoints: listOf(
    z.object({
      attributes: z.unknown().optional(),
      startTimeUnixNano: z.coerce.string().optional(),
      timeUnixNano: z.coerce.string().optional(),
      asInt: amount,
      asDouble: amount,
    }),
  ),
});

const exportSchema = z.object({
  resourceMetrics: listOf(
    z.object({
      scopeMetrics: listOf(
        z.object({ metrics: listOf(z.looseObject({ name: z.string().default("") })) }),
      ),
    }),
  ),
});

export interface ExportedUsage {
  tokens: number;
  cents: number;
  dataPoints: number;
  /** The same for an export that is sent again, since each point carries its own times. */
  digest: string;
}

function incrementsOf(sum: unknown): z.output<typeof sumSchema>["dataPoints"] {
  const { aggregationTemporality, dataPoints } = parseOrRefuse(sumSchema, sum);
  if ([1, "AGGREGATION_TEMPORALITY_DELTA"].includes(aggregationTemporality)) return dataPoints;
  const advice = "Set OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE=delta.";
  throw new Refusal(
    "invalid",
    `Turngate reads increments, and these are running totals. ${advice}`,
  );
}

/** Adds up Claude Code's token and cost metrics in an OTLP export, and passes over the others. */
export function usageIn(otlpExport: unknown): ExportedUsage {
  const points = parseOrRefuse(exportSchema, otlpExport)
    .resourceMetrics.flatMap(({ scopeMetrics }) => scopeMetrics.flatMap(({ metrics }) => metrics))
    .filter(({ name }) => name === tokenMetric || name === costMetric)
    .flatMap(({ name, sum }) => incrementsOf(sum).map((point) => ({ name, ...point })));
  const total = (metric: string): number =>
    points
      .filter(({ name }) => name === metric)
      .reduce((sum, { asDouble, asInt }) => sum + (asDouble ?? asInt ?? 0), 0);
  return {
    tokens: Math.round(total(tokenMetric)),
    // Dollars to cents, less the noise of binary fractions: 0.07 * 100 is 7.000000000000001.
    cents: Number((total(costMetric) * 100).toPrecision(15)),
    dataPoints: points.length,
    digest: digestOf(points.map(digestOf).sort()),
  };
}
