import { text } from "node:stream/consumers";
import { review } from "./review.mjs";

const sample = "--- a/app.js\n+++ b/app.js\n@@ -0,0 +1 @@\n+debugger;\n";

function doctor() {
  if (review(sample).findings.length !== 1) throw new Error("The rules missed a known finding.");
  console.log("The rules are loaded and find a known problem.");
}

function answer({ operation, input }) {
  if (operation !== "review") throw new Error('The only operation is "review".');
  if (typeof input?.diff !== "string") throw new Error("input.diff must be a unified diff.");
  return review(input.diff);
}

if (process.argv.includes("--doctor")) {
  doctor();
} else {
  try {
    const readBack = answer(JSON.parse(await text(process.stdin)));
    console.log(JSON.stringify({ ok: true, readBack }));
  } catch (error) {
    console.log(JSON.stringify({ ok: false, error: error.message }));
    process.exitCode = 1;
  }
}
