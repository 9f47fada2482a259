import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readManifest } from "./read-manifest.ts";
import expected from "./testing/loopx/expected.json" with { type: "json" };

const read = (file) =>
  readManifest(readFileSync(new URL(`testing/loopx/${file}`, import.meta.url)));
const fields = (problems) => problems.map(({ field }) => field);

describe("a LoopX manifest", () => {
  it.each(Object.entries(expected).map(([file, verdict]) => ({ file, ...verdict })))(
    "$rule",
    ({ file, accepted, field }) => {
      const { ok, problems } = read(file);
      expect(ok).toBe(accepted);
      expect(problems[0]?.field).toBe(accepted ? undefined : field);
    },
  );

  it.each([
    ["valid-unknown-keys-ignored.toml", ["homepage", "runtime.retries", "implements.0.weight"]],
    ["valid-profile-read-only.toml", ["provides.0.integration_profile"]],
    ["valid-documentation-alias.toml", ["documentation"]],
    ["valid-surface-text-at-limits.toml", ["presentation_surfaces"]],
  ])("warns of what %s holds in vain", (file, warned) => {
    expect(fields(read(file).warnings)).toEqual(expect.arrayContaining(warned));
  });

  it("gives labels, not access, for its permissions", () => {
    expect(read("valid-profile-read-only.toml").manifest).toMatchObject({
      permissionLabels: ["tide.read", "tide.write"],
      permissions: { network: false, read: [], write: [], secrets: [] },
      runtime: { kind: "loopx", entrypoint: "tide-gauge", pythonModule: null, timeoutSeconds: 30 },
    });
  });
});
