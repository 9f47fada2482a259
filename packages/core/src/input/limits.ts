const KiB = 1024;
const MiB = 1024 * KiB;

export const limits = {
  manifestBytes: MiB,
  payloadBytes: 256 * KiB,
  jsonDepth: 64,
  requestBytes: 4 * MiB,
  providerStreamBytes: 4 * MiB,
  bundleBytes: 200 * MiB,
  bundleFiles: 30_000,
  providerSeconds: 600,
  proposalsPerCall: 500,
  pageSize: 200,
} as const;

/** A size as people say it: "512 B", "256 KiB", "1.5 MiB". */
export function formatBytes(bytes: number): string {
  if (bytes < KiB) return `${bytes} B`;
  const [size, unit] = bytes < MiB ? [bytes / KiB, "KiB"] : [bytes / MiB, "MiB"];
  return `${Number(size.toFixed(1))} ${unit}`;
}
