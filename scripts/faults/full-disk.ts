import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const hangMs = 600_000;
const diskBytes = 512 * 2 ** 20;
const inside = fileURLToPath(new URL("on-small-disk.ts", import.meta.url));

/** Mounts a small file system that only the check's own processes see, so no real disk fills. */
export async function checkFullDisk(database) {
  const disk = mkdtempSync(join(tmpdir(), "turngate-disk-"));
  const namespace = [
    ...["--dev-bind", "/", "/", "--size", String(diskBytes), "--tmpfs", disk],
    // Postgres refuses to run as root.
    ...["--unshare-user", "--uid", "1000", "--unshare-pid", "--proc", "/proc", "--die-with-parent"],
  ];
  const check = [process.execPath, ...process.execArgv, inside, database, disk];
  try {
    const { stdout } = await execa("bwrap", [...namespace, ...check], {
      stderr: "inherit",
      timeout: hangMs,
      killSignal: "SIGKILL",
    });
    return JSON.parse(stdout);
  } finally {
    rmSync(disk, { recursive: true });
  }
}
