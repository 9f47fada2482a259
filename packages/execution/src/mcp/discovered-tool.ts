import type { Tool } from "@modelcontextprotocol/client";
import { canonicalJson } from "@turngate/core/digest/digest";
import type { JsonSchema, Operation } from "@turngate/core/manifest/manifest";
import type { OperationEffect } from "@turngate/core/policy/policy";

export interface DiscoveredTool {
  name: string;
  description: string | null;
  inputSchema: JsonSchema;
  /** From the server's own hints, which an author must confirm. With none, it is a write. */
  effect: OperationEffect;
  idempotent: boolean;
}

export function toDiscoveredTool({
  name,
  description,
  inputSchema,
  annotations,
}: Tool): DiscoveredTool {
  const isRead = annotations?.readOnlyHint === true;
  return {
    name,
    description: description?.trim() || null,
    inputSchema,
    effect: isRead ? "read" : "write",
    idempotent: !isRead && annotations?.idempotentHint === true,
  };
}

export function sameSchema(one: JsonSchema, other: JsonSchema): boolean {
  return canonicalJson(one) === canonicalJson(other);
}

/** What no longer matches the manifest. A tool that the server has gained is no fault. */
export function driftOf(operations: Operation[], tools: DiscoveredTool[]): string[] {
  const offered = new Map(tools.map((tool) => [tool.name, tool]));
  return operations.flatMap(({ tool: name, inputSchema }) => {
    const tool = offered.get(name);
    if (!tool) return [`The tool "${name}" is gone.`];
    const changed = inputSchema && !sameSchema(inputSchema, tool.inputSchema);
    return changed ? [`The input schema of "${name}" has changed.`] : [];
  });
}
