import { formatBytes, limits } from "@turngate/core/input/limits";
import { Refusal } from "@turngate/core/input/refusal";

export function bundleTooLarge(what: string): Refusal {
  const advice = "Keep only what the extension needs to run in its folder.";
  return Refusal.at("bundle", "too_large", `The bundle has more than ${what}. ${advice}`);
}

export const tooManyBytes = (): Refusal =>
  bundleTooLarge(`${formatBytes(limits.bundleBytes)}, unpacked`);

/** Counts files by their stated size, so that one past a limit is refused before it is read. */
export class BundleTally {
  fileCount = 0;
  unpackedBytes = 0;

  add(bytes: number): void {
    this.fileCount += 1;
    this.unpackedBytes += bytes;
    if (this.unpackedBytes > limits.bundleBytes) throw tooManyBytes();
    if (this.fileCount > limits.bundleFiles) {
      throw bundleTooLarge(`${limits.bundleFiles.toLocaleString("en-US")} files`);
    }
  }
}
