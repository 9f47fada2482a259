import { expect, it } from "vitest";
import { harmless } from "./harmless.ts";
import { layOut, table } from "./table.ts";

const columns = { Name: ([name]) => name, Note: ([, note]) => note };

it("lines up columns by the width on screen", async () => {
  const rows = [
    ["港の潮汐", true],
    ["tide", null],
  ];
  expect(await layOut(table(rows, columns))).toBe("NAME      NOTE\n港の潮汐  yes\ntide      -");
});

it("lets no cell start a row, move the cursor or turn the line round", async () => {
  const text = await layOut(table([["a", "b\r\nc\x1b[2J\x9b\r\u202e"]], columns));
  expect(text).toBe("NAME  NOTE\na     b c\\u001b[2J\\u009b\\u000d\\u202e");
});

it("keeps the value of JSON that it makes harmless", () => {
  const value = { text: "\x1b\x7f\x9b\u202e\u2028 👩‍🔧\n" };
  const printed = harmless(JSON.stringify(value));
  expect(printed).toContain("\\u009b");
  expect(JSON.parse(printed)).toEqual(value);
});
