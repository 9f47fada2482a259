export const notUtf8Message =
  "The file is not UTF-8 text. It may have been saved as UTF-16 or in a Windows code page: save it as UTF-8.";

/** UTF-8 without its byte-order mark and with LF line ends, or undefined for any other encoding. */
export function decodeText(source: string | Uint8Array): string | undefined {
  try {
    const text =
      typeof source === "string"
        ? source
        : new TextDecoder("utf-8", { fatal: true }).decode(source);
    // UTF-16 can pass for UTF-8, with a NUL beside each letter.
    return text.includes("\0") ? undefined : text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}
