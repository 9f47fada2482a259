/** What differs between one kind of new extension and another. */
export interface Starter {
  /** The manifest's `[runtime]` and `[permissions]`. */
  runtime: string;
  /** The manifest's operations. An MCP server's are left to `discover`. */
  operations: string;
  files: Record<string, string>;
  /** The README's table: what each file is for. */
  guide: Record<string, string>;
}

export interface Identity {
  id: string;
  version: string;
}

export const jsonFile = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A JSON string is also a TOML string. */
export const quoted = (text: string): string => JSON.stringify(text);

export const permissionsTable = `# It gets nothing that is not listed here, and an admin must accept each entry.
[permissions]
network = false
read = []
write = []
secrets = []`;
