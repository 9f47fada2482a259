import { appRouter } from "@turngate/web/server/trpc/app-router";
import { z } from "zod";
import { postJson } from "../support/sign-in.ts";

export const procedureNames = Object.keys(appRouter._def.procedures).sort();

export const kindOf = (name) => appRouter._def.procedures[name]._def.type;

/** The JSON Schema of a procedure's input. */
export function schemaOf(name) {
  const [input = z.object({})] = appRouter._def.procedures[name]._def.inputs;
  return { properties: {}, ...z.toJSONSchema(input, { io: "input", unrepresentable: "any" }) };
}

function sampleOf(schema, field) {
  if (field === "goalId") return "work";
  if (field === "email") return "absent@example.com";
  if (schema.enum) return schema.enum[0];
  if (schema.type === "array") return [sampleOf(schema.items)];
  if (schema.type === "string") return "absent".padEnd(schema.minLength, "_");
  const { required = [], properties } = schema;
  return Object.fromEntries(required.map((key) => [key, sampleOf(properties[key], key)]));
}

/** An input with just the required fields. It names the goal "work", and nothing else that exists. */
export const sampleInput = (name) => sampleOf(schemaOf(name));

/** A subscription is refused inside its stream, which is where a browser can read the reason. */
async function firstEvent(response) {
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    const error = /^event: serialized-error\ndata: (.*)\n/m.exec(text);
    if (error) return { error: JSON.parse(error[1]) };
    if (/\n\ndata: /.test(text)) return {};
  }
  throw new Error(`The stream ended with no event: ${text}`);
}

/** Calls a procedure as curl would. */
export async function callProcedure({ url }, name, input, headers) {
  const address = `${url}/trpc/${name}`;
  const response = await (kindOf(name) === "mutation"
    ? postJson(address, input, headers)
    : fetch(`${address}?${new URLSearchParams({ input: JSON.stringify(input) })}`, { headers }));
  if (response.headers.get("content-type") === "text/event-stream") {
    const { error } = await firstEvent(response);
    return { status: error?.data.httpStatus ?? 200, error };
  }
  const { error, result } = await response.json();
  return { status: response.status, error, data: result?.data };
}
