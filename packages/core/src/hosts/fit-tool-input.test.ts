import { describe, expect, it } from "vitest";
import { limits } from "../input/limits.ts";
import { fitToolInput } from "./fit-tool-input.ts";

const standIn = { omitted: true, sha256: expect.stringMatching(/^[0-9a-f]{64}$/) };
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

describe("a tool's input as a payload", () => {
  it("is untouched up to the last byte of the limit", () => {
    const input = { content: "x".repeat(limits.payloadBytes - bytesOf({ content: "" })) };
    expect(fitToolInput(input)).toBe(input);
    expect(fitToolInput({ content: `${input.content}x` }).content).toMatchObject(standIn);
  });

  it("loses only its largest values", () => {
    const input = { path: "/a", old: "o".repeat(100_000), next: "é".repeat(100_000) };
    expect(fitToolInput(input)).toEqual({ ...input, next: { ...standIn, bytes: 200_002 } });
  });

  it("is the same whatever the order of its keys, and differs when a lost value differs", () => {
    const [a, b] = ["a".repeat(200_000), "b".repeat(200_000)];
    expect(fitToolInput({ a, b })).toEqual(fitToolInput({ b, a }));
    expect(fitToolInput({ a: a + a })).not.toEqual(fitToolInput({ a: a + b }));
  });

  it.each([
    ["NUL", "a\0b"],
    ["half a surrogate pair", "\ud83d"],
    ["deep nesting", JSON.parse(`${"[".repeat(70)}${"]".repeat(70)}`)],
  ])("has a digest in place of a value with %s", (_, content) => {
    expect(fitToolInput({ path: "/a", content })).toMatchObject({ path: "/a", content: standIn });
  });

  it("is one digest when its small values alone pass the limit", () => {
    const input = Object.fromEntries(Array.from({ length: 40_000 }, (_, n) => [`key${n}`, n]));
    expect(fitToolInput(input)).toEqual({ ...standIn, bytes: bytesOf(input) });
  });
});
