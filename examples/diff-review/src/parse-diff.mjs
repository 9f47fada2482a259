const hunkHeader = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

const pathIn = (header) => header.slice(4).replace(/^"?(?:[ab]\/)?|"?(?:\t.*)?$/g, "");

/** Each file's added lines with their numbers, and how many were removed. */
export function parseDiff(diff) {
  const files = [];
  let oldPath = "";
  let number = 0;
  // A hunk's own counts say where it ends: an added line can look just like a header.
  let [oldLeft, newLeft] = [0, 0];
  for (const line of diff.split(/\r?\n/)) {
    const file = files.at(-1);
    const hunk = hunkHeader.exec(line);
    if (file && hunk) {
      [oldLeft, number, newLeft] = [hunk[1] ?? 1, hunk[2], hunk[3] ?? 1].map(Number);
    } else if (oldLeft > 0 || newLeft > 0) {
      if (line.startsWith("\\")) continue;
      if (line.startsWith("+")) file.added.push({ number, text: line.slice(1) });
      else oldLeft -= 1;
      if (line.startsWith("-")) file.removed += 1;
      else [number, newLeft] = [number + 1, newLeft - 1];
    } else if (line.startsWith("--- ")) {
      oldPath = pathIn(line);
    } else if (line.startsWith("+++ ")) {
      const path = pathIn(line);
      files.push({ path: path === "/dev/null" ? oldPath : path, added: [], removed: 0 });
    }
  }
  return files;
}
