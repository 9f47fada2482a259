import { expect, it } from "vitest";
import { inputProblems, schemaProblem } from "./check-input.ts";

const schema = {
  type: "object",
  properties: { path: { type: "string" }, "a/b": { type: "array", items: { enum: [1, 2] } } },
  required: ["path"],
  additionalProperties: false,
};

it("names each field that is wrong, and never its value", () => {
  expect(inputProblems(schema, { path: "notes.txt" })).toEqual([]);
  expect(inputProblems(schema, { "a/b": [1, "private"], extra: "private" })).toEqual([
    { field: "path", message: "Is required" },
    { field: "extra", message: "Unknown key" },
    { field: "a/b.1", message: "Must be one of [1,2]" },
  ]);
  expect(inputProblems(schema, 7)).toEqual([{ field: null, message: "Must be object" }]);
});

it.each([
  ["http://json-schema.org/draft-07/schema#", { items: [{ type: "string" }] }],
  ["https://json-schema.org/draft/2020-12/schema", { prefixItems: [{ type: "string" }] }],
  [undefined, { prefixItems: [{ type: "string" }] }],
])("reads a tuple as the draft %s writes it", ($schema, tuple) => {
  expect(inputProblems({ $schema, ...tuple }, [1])).toEqual([
    { field: "0", message: "Must be string" },
  ]);
});

it("keeps two revisions of a schema apart, though they share an $id", () => {
  const $id = "https://example.com/input";
  expect(inputProblems({ $id, type: "string" }, 1)).toHaveLength(1);
  expect(inputProblems({ $id, type: "number" }, 1)).toEqual([]);
});

it("follows references within a schema, to its root too", () => {
  const tree = { type: "object", properties: { child: { $ref: "#" }, n: { $ref: "#/$defs/n" } } };
  const problems = inputProblems(
    { ...tree, $defs: { n: { type: "number" } } },
    { child: { n: "" } },
  );
  expect(problems).toEqual([{ field: "child.n", message: "Must be number" }]);
});

it("checks formats, and lets unknown ones and unknown keywords be", () => {
  expect(inputProblems({ format: "date" }, "soon")).toHaveLength(1);
  expect(inputProblems({ format: "house-style", "x-order": 1 }, "soon")).toEqual([]);
});

it("lets no input through a schema that is asynchronous or broken", () => {
  expect(inputProblems({ $async: true, type: "string" }, 1)).toHaveLength(1);
  expect(schemaProblem({ type: "text" })).toContain("not a usable JSON Schema");
  expect(inputProblems({ $ref: "other.json" }, {})[0].message).toContain("must be repaired");
});
