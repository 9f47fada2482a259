/** Tried on each added line. */
export const lineRules = [
  {
    rule: "credential",
    pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY|\bAKIA[A-Z0-9]{16}\b|\bgh[pousr]_\w{36}\b/,
    advice: "This looks like a credential. Remove it, and replace it where it was issued.",
  },
  {
    rule: "conflict_marker",
    pattern: /^(<{7}|>{7}) /,
    advice: "A merge conflict was not resolved.",
  },
  {
    rule: "test_switched_off",
    pattern: /\b(it|test|describe)\.(skip|only)\(|@pytest\.mark\.skip\b|@Disabled\b/,
    advice: "This keeps tests from running.",
  },
  {
    rule: "breakpoint",
    pattern: /^\s*(debugger;?|breakpoint\(\))\s*$/,
    advice: "A breakpoint was left in.",
  },
];

/** Tried on each file's path. */
export const pathRules = [
  {
    rule: "migration",
    pattern: /(^|\/)migrations?\//,
    advice: "A migration is hard to take back. Have a person read it.",
  },
  {
    rule: "pipeline",
    pattern: /^\.github\/workflows\/|^\.gitlab-ci\.yml$/,
    advice: "A pipeline runs with the repository's secrets. Have a person read it.",
  },
];
