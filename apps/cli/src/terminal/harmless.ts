// Control characters can move the cursor or set the clipboard, and direction marks reorder a line.
const hazards = /(?![\n\t])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Spells out what a terminal would act on. The escapes are JSON's, so JSON keeps its value. */
export function harmless(text: string): string {
  return text.replace(hazards, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** For a value inside a row or a sentence, where a line break could forge another row. */
export function oneLine(text: string): string {
  return harmless(text.replace(/\r?\n|\t/g, " "));
}
