import { parseDiff } from "./parse-diff.mjs";
import { lineRules, pathRules } from "./rules.mjs";

/** A finding gives a line's number and never its text, which may be the credential. */
function findingsIn({ path, added }) {
  const matches = (rules, text, line) =>
    rules
      .filter(({ pattern }) => pattern.test(text))
      .map(({ rule, advice }) => ({ rule, path, line, advice }));
  return [
    ...matches(pathRules, path, null),
    ...added.flatMap(({ number, text }) => matches(lineRules, text, number)),
  ];
}

export function review(diff) {
  const files = parseDiff(diff);
  if (files.length === 0 && diff.trim() && !diff.startsWith("diff --git ")) {
    throw new Error("This is not a unified diff. Pass the output of git diff, without colours.");
  }
  const findings = files.flatMap(findingsIn);
  const leak = findings.find(({ rule }) => rule === "credential");
  return {
    files: files.map(({ path, added, removed }) => ({ path, added: added.length, removed })),
    findings,
    // The manifest's todo_title points here, so Turngate makes a todo of it.
    ...(leak && { followUp: `Replace the credential that was written to ${leak.path}` }),
  };
}
