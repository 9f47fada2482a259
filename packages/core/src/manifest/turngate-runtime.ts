import { z } from "zod";
import { limits } from "../input/limits.ts";
import type { Problem } from "../input/problem.ts";
import { requiredText, text } from "../input/text.ts";
import { listAt, problemIf, type Table, tableAt, timeoutSeconds } from "./fields.ts";
import type { Runtime } from "./manifest.ts";
import { secretsNamedIn } from "./secret-references.ts";

const variableMessage = 'Use letters, digits and "_", not starting with a digit';
export const variableName = z.string().regex(/^[A-Za-z_]\w{0,127}$/, variableMessage);

export const hostPath = requiredText(1_000)
  .regex(/^(\/|[A-Za-z]:[\\/])/, 'Must be an absolute path, such as "/srv/tides"')
  .refine((path) => !path.split(/[\\/]/).includes(".."), 'Must not contain ".."');

const distinct = (items: string[]): string[] => [...new Set(items)];
const paths = z.array(hostPath).max(100).default([]).transform(distinct);

export const permissionsTable = z.strictObject({
  network: z.boolean().default(false),
  read: paths,
  write: paths,
  secrets: z.array(variableName).max(100).default([]).transform(distinct),
});

function settings(
  name: z.ZodString,
  nameMessage: string,
  value: z.ZodString,
): z.ZodType<Record<string, string>> {
  const error = ({ code }: { code: string }): string | undefined =>
    code === "invalid_key" ? nameMessage : undefined;
  return z.record(name, value, { error }).default({});
}

export const runtimeTable = z
  .strictObject({
    kind: z.enum(["process", "mcp"], 'Must be "process" or "mcp"').default("process"),
    command: z
      .array(text(4_000))
      .refine(([program]) => program?.trim(), "Must start with the program to run")
      .optional(),
    url: z.url({ protocol: /^https?$/, error: "Must be an http(s) address" }).optional(),
    doctor_args: z.array(text(4_000)).default(["--doctor"]),
    timeout_seconds: timeoutSeconds(limits.providerSeconds),
    env: settings(variableName, variableMessage, text(32_000)),
    headers: settings(
      z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
      "Is not a valid header name",
      text(8_000).regex(/^[\t -~]*$/, "Must be one line of ASCII"),
    ),
  })
  .transform((table): Runtime => {
    const { command = [], env, url, headers, timeout_seconds: timeoutSeconds } = table;
    if (url) return { kind: "remote-mcp", url, headers, timeoutSeconds };
    if (table.kind === "mcp") return { kind: "mcp", command, env, timeoutSeconds };
    return { kind: "process", command, doctorArgs: table.doctor_args, env, timeoutSeconds };
  });

export function runtimeProblems(document: Table): Problem[] {
  if (document.runtime === undefined) return [];
  const { kind, command, url, headers, env } = tableAt(document.runtime);
  const secrets = new Set(listAt(tableAt(document.permissions).secrets));
  const address = typeof url === "string" && URL.canParse(url) ? new URL(url) : undefined;
  return [
    ...problemIf(
      command === undefined && url === undefined,
      "runtime.command",
      kind === "mcp" ? "Is required, unless there is a url" : "Is required",
    ),
    ...problemIf(url && kind !== "mcp", "runtime.url", 'Needs kind = "mcp"'),
    ...problemIf(url && command, "runtime.url", "Cannot be given together with command"),
    ...problemIf(
      address?.username || address?.password,
      "runtime.url",
      "Must not hold a login, since viewers can read it: pass a secret in headers",
    ),
    ...problemIf(headers && !url, "runtime.headers", "Needs a url"),
    ...Object.entries(tableAt(headers)).flatMap(([header, value]) =>
      secretsNamedIn(typeof value === "string" ? value : "").flatMap((name) =>
        problemIf(
          !secrets.has(name),
          `runtime.headers.${header}`,
          `Uses the secret ${name}, which permissions.secrets does not list`,
        ),
      ),
    ),
    ...Object.keys(tableAt(env)).flatMap((name) =>
      problemIf(secrets.has(name), `runtime.env.${name}`, "Is also listed in permissions.secrets"),
    ),
  ];
}

export function runtimeWarnings(document: Table): Problem[] {
  const { kind, url, env, doctor_args } = tableAt(document.runtime);
  return [
    ...problemIf(
      kind === "mcp" && doctor_args,
      "runtime.doctor_args",
      "Is not used: an MCP server's doctor compares its tools with the manifest",
    ),
    ...problemIf(url && env, "runtime.env", "Is not used by a remote server"),
  ];
}
