import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { cliPath } from "../support/server-process.ts";

// The hook starts before each of a coding agent's tool calls, and pays for all that is loaded.
it("loads only small libraries before it knows its verb", () => {
  const loaded = new Set([cliPath]);
  const libraries = new Set();
  for (const path of loaded) {
    const source = readFileSync(path, "utf8");
    for (const [, chunk] of source.matchAll(/^(?:import|.*from) "(\.\/[^"]+)";$/gm)) {
      loaded.add(join(dirname(path), chunk));
    }
    for (const [, name] of source.matchAll(/^\/\/ node_modules\/\.pnpm\/(@?[^@]+)/gm)) {
      libraries.add(name);
    }
  }
  expect([...libraries].sort()).toEqual([
    "@trpc+client",
    "@trpc+server",
    "commander",
    "eventsource",
    "eventsource-parser",
  ]);
});
