import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, it } from "vitest";
import { canonicalJson } from "./digest.ts";
import * as native from "./sha256-node.ts";
import * as portable from "./sha256-portable.ts";

const seeded = { seed: 4700, numRuns: 500 };
const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const anyText = fc.oneof(fc.string({ unit: codeUnit }), fc.string({ unit: "binary" }));
const key = fc.oneof(anyText, fc.nat(200).map(String), fc.constantFrom("__proto__", "length"));

it("writes any JSON as RFC 8785's own implementation does", () => {
  const values = [anyText, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.boolean()];
  const property = fc.property(fc.anything({ key, values }), (value) => {
    const parsed = JSON.parse(JSON.stringify(value));
    expect(canonicalJson(parsed)).toBe(canonicalize(parsed));
  });
  fc.assert(property, seeded);
});

it("sorts a large object's keys as text, and leaves out what is undefined", () => {
  const large = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [index, index]));
  expect(canonicalJson(large)).toBe(canonicalize(large));
  expect(canonicalJson({ b: undefined, a: [undefined], toJSON: 1 })).toBe(
    '{"a":[null],"toJSON":1}',
  );
});

it("gives one digest in Node and elsewhere, for half a surrogate pair too", () => {
  const property = fc.property(anyText, (text) => {
    expect(native.sha256Hex(text)).toBe(portable.sha256Hex(text));
  });
  fc.assert(property, seeded);
});
