import type { OperationEffect } from "../policy/policy.ts";

export const manifestFileName = "extension.toml";

export type JsonSchema = Record<string, unknown>;

/** What an extension may touch. Nothing is the default. */
export interface Permissions {
  network: boolean;
  read: string[];
  write: string[];
  /** Names of secrets, which an admin sets and the provider gets as environment variables. */
  secrets: string[];
}

export const noPermissions: Permissions = { network: false, read: [], write: [], secrets: [] };

export interface ProcessRuntime {
  kind: "process";
  command: string[];
  doctorArgs: string[];
  env: Record<string, string>;
  timeoutSeconds: number;
}

export interface LocalMcpRuntime {
  kind: "mcp";
  command: string[];
  env: Record<string, string>;
  timeoutSeconds: number;
}

export interface RemoteMcpRuntime {
  kind: "remote-mcp";
  url: string;
  /** Values may name secrets, as `fillSecrets` reads them. */
  headers: Record<string, string>;
  timeoutSeconds: number;
}

export interface LoopxRuntime {
  kind: "loopx";
  protocol: string;
  /** Exactly one of `entrypoint` and `pythonModule` is set. */
  entrypoint: string | null;
  pythonModule: string | null;
  args: string[];
  doctorArgs: string[];
  timeoutSeconds: number;
}

export type Runtime = ProcessRuntime | LocalMcpRuntime | RemoteMcpRuntime | LoopxRuntime;

export interface Operation {
  id: string;
  effect: OperationEffect;
  idempotent: boolean;
  description: string | null;
  /** The MCP server's own name for the tool. It is `id` unless the manifest says otherwise. */
  tool: string;
  /** A path in the bundle, unless the schema is inline or absent. */
  inputSchemaFile: string | null;
  /** Null when there is none, or when the manifest was read without its files. */
  inputSchema: JsonSchema | null;
  /** JSON Pointers into the read-back. */
  todoTitle: string | null;
  gateQuestion: string | null;
}

export interface DeclaredCapability {
  id: string;
  /** LoopX's free-form category. */
  kind: string | null;
  title: string;
  status: string;
  visibility: "public" | "internal";
  userValue: string;
  nextRealStep: string;
  realWorldAnchor: string | null;
  entryCommand: string | null;
  operations: Operation[];
}

export interface Binding {
  capabilityId: string;
  protocol: string;
}

/** The one model that both forms of `extension.toml` load into. It is plain JSON. */
export interface Manifest {
  form: "turngate" | "loopx";
  id: string;
  version: string;
  /** Null: the extension can only be declared. */
  runtime: Runtime | null;
  permissions: Permissions;
  /** LoopX's `permissions`, which describe access and give none. */
  permissionLabels: string[];
  capabilities: DeclaredCapability[];
  /** Every capability that this provider implements, its own and others'. */
  bindings: Binding[];
}

export function operationType(capabilityId: string, operationId: string): string {
  return `${capabilityId}.${operationId}`;
}

export function isMcpServer({ runtime }: Manifest): boolean {
  return runtime?.kind === "mcp" || runtime?.kind === "remote-mcp";
}
