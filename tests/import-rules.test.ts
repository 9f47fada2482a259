import { describe, expect, it } from "vitest";
import { violationsIn } from "../scripts/import-rules/violations.mjs";

describe("the import rules", () => {
  it.each([
    ["packages/core/src/a.ts", 'import { readFile } from "node:fs";'],
    ["packages/core/src/a.ts", 'import { execa } from "execa";'],
    ["packages/core/src/a.ts", "const now = Date.now();"],
    ["packages/db/src/a.ts", 'export { x } from "@turngate/control/x";'],
    ["packages/execution/src/a.ts", 'import type { Sql } from "@turngate/db/x";'],
    ["packages/execution/src/a.ts", 'import {\n  a,\n  b,\n} from "../../db/src/x.ts";'],
    ["packages/control/src/a.ts", 'import pg from "pg";'],
    ["apps/web/src/server/a.ts", 'const x = await import("@turngate/db/x");'],
    ["apps/web/src/app/page.tsx", 'import { appRouter } from "../server/x.ts";'],
    ["apps/web/src/app/page.tsx", 'import "@turngate/control/x";'],
    ["apps/cli/src/goal/a.ts", 'import { x } from "@turngate/control/x";'],
    ["packages/new/src/a.ts", ""],
  ])("refuse in %s: %s", (file, source) => {
    expect(violationsIn(file, source)).toHaveLength(1);
  });

  it.each([
    ["packages/core/src/a.ts", 'import { sha256 } from "@noble/hashes/sha2.js";'],
    ["packages/control/src/a.ts", 'import { x } from "@turngate/db/x";'],
    ["apps/web/src/app/page.tsx", 'import type { AppRouter } from "../server/x.ts";'],
  ])("allow in %s: %s", (file, source) => {
    expect(violationsIn(file, source)).toEqual([]);
  });
});
