import { Refusal } from "@turngate/core/input/refusal";
import { type Identity, jsonFile, permissionsTable, quoted, type Starter } from "./starter.ts";

const pinnedPackage = /^((?:@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*)@(\d+\.\d+\.\d+[\w.+-]*)$/;

const schemas = { "schemas/": "Each tool's input schema, as `discover` wrote it" };

export function mcpPackageStarter(specifier: string, { id, version }: Identity): Starter {
  const [, name, pinned] = pinnedPackage.exec(specifier) ?? [];
  if (!name) {
    const message = "Give an npm package with an exact version, such as some-mcp-server@1.4.0.";
    throw Refusal.at("mcpPackage", "invalid", message);
  }
  const dependencies = { [name]: pinned };
  return {
    runtime: `[runtime]
kind = "mcp"
# The package's own program, from node_modules. Its arguments follow its name.
command = [${quoted(name)}]
timeout_seconds = 30
# Its own folder is read-only. If it keeps files, point it to one that it may write:
# env = { DATA_FILE = "/srv/${id}/data.json" }

${permissionsTable}`,
    operations: "",
    files: { "package.json": jsonFile({ name: id, version, private: true, dependencies }) },
    guide: { "package.json": "Pins the server, which is packed with the extension", ...schemas },
  };
}

export function mcpUrlStarter(url: string): Starter {
  return {
    runtime: `[runtime]
kind = "mcp"
url = ${quoted(url)}
timeout_seconds = 30
# If the server wants a token, use these two lines:
# headers = { Authorization = "Bearer \${API_TOKEN}" }

[permissions]
# secrets = ["API_TOKEN"]`,
    operations: "",
    files: {},
    guide: schemas,
  };
}
