import { reportExport } from "@turngate/control/hosts/report-export";
import { goalHeader } from "@turngate/core/hosts/host-settings";
import { parseOrRefuse, Refusal } from "@turngate/core/input/refusal";
import { reference } from "@turngate/core/input/text";
import { z } from "zod";
import { sendJson } from "../http/respond.ts";
import type { GuardedRoute } from "../http/route.ts";
import { readExport } from "./read-export.ts";

const headersSchema = z.object({ [goalHeader]: reference.optional() });

export const otlpRoute: GuardedRoute = async ({ control, actor, request, response }) => {
  if (actor.kind !== "agent") {
    const advice = "Put its token in OTEL_EXPORTER_OTLP_METRICS_HEADERS.";
    throw new Refusal("forbidden", `Usage is reported by an agent. ${advice}`);
  }
  const goalId = parseOrRefuse(headersSchema, request.headers)[goalHeader];
  const read = (): Promise<unknown> => readExport(request);
  sendJson(response, 200, await reportExport({ control, actor }, { goalId, read }));
};
