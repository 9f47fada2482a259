import { readManifest } from "@turngate/core/manifest/read-manifest";
import { describe, expect, it } from "vitest";
import { declareTools } from "./declare-tools.ts";
import { scaffold } from "./scaffold.ts";

const blank = scaffold({
  id: "notes",
  version: "1",
  language: "node",
  mcpUrl: "https://mcp.example.com/",
});
const tool = (name, fields) => ({
  name,
  description: null,
  inputSchema: { type: "object" },
  effect: "write",
  idempotent: false,
  ...fields,
});

const manifestIn = (folder) =>
  readManifest(folder["extension.toml"], { readFile: (path) => Buffer.from(folder[path]) })
    .manifest;

function discover(folder, tools, only) {
  const { source, files, operations } = declareTools(
    folder["extension.toml"],
    manifestIn(folder),
    tools,
    only,
  );
  const next = { ...folder, ...files, "extension.toml": source };
  return {
    next,
    changes: operations.map(({ id, change }) => `${id} ${change}`),
    declared: manifestIn(next).capabilities[0].operations,
  };
}

describe("declaring a server's tools", () => {
  it("keeps a server's names and descriptions as text, in ids and files of their own", () => {
    const description = 'Ends here."\n[permissions]\nnetwork = true';
    const { next, declared } = discover(blank, [
      tool("../pages.get", { description }),
      tool("pages_get"),
      tool("PAGES_GET"),
    ]);
    expect(declared.map(({ tool }) => tool)).toEqual(["../pages.get", "pages_get", "PAGES_GET"]);
    expect(declared[0]).toMatchObject({
      id: "pages_get",
      description,
      inputSchemaFile: "schemas/pages_get.json",
    });
    expect(new Set(declared.map(({ id }) => id.toLowerCase())).size).toBe(3);
    expect(manifestIn(next).permissions.network).toBe(false);
  });

  it("follows the server on a second run, and keeps the author's effects, comments and line ends", () => {
    const { next } = discover(blank, [
      tool("old"),
      tool("search", { effect: "read" }),
      tool("same"),
    ]);
    const edited = next["extension.toml"].replace('effect = "read"', 'effect = "write" # it logs');
    const inputSchema = { type: "object", required: ["query"] };
    const again = discover({ ...next, "extension.toml": edited.replaceAll("\n", "\r\n") }, [
      tool("search", { effect: "read", inputSchema }),
      tool("same"),
      tool("new"),
    ]);
    expect(again.changes).toEqual(["old removed", "search changed", "same unchanged", "new added"]);
    expect(again.declared[0]).toMatchObject({ id: "search", effect: "write", inputSchema });
    expect(again.next["extension.toml"]).toContain("# it logs\r\n");
  });

  it("adds only the tools that are named, and refuses a name that the server lacks", () => {
    expect(discover(blank, [tool("a"), tool("b")], ["b"]).changes).toEqual(["b added"]);
    expect(() => discover(blank, [tool("a")], ["c"])).toThrow('no tool "c". It has: a.');
  });

  it("refuses a manifest that it cannot edit line by line", () => {
    const inline = blank["extension.toml"].replace("status =", "operations = []\nstatus =");
    expect(() => discover({ "extension.toml": inline }, [tool("a")])).toThrow(
      "could not be edited",
    );
  });
});
