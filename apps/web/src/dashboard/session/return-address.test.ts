import { expect, it } from "vitest";
import { returnAddress } from "./return-address.ts";

const origin = "https://turngate.example";

it("returns to the page that asked for a sign-in, with its filters", () => {
  expect(returnAddress("/timeline?agent=fixer-1", origin)).toBe(`${origin}/timeline?agent=fixer-1`);
});

it.each([
  null,
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/\t/elsewhere.example",
  "https://turngate.example.elsewhere.example/",
  "javascript:alert(1)",
  "http://",
])("goes to the overview in place of %j", (next) => {
  expect(returnAddress(next, origin)).toBe(`${origin}/`);
});
