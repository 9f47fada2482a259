import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Reading /proc never waits for a disk, but a process may end halfway through it. */
function unlessGone<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const readProc = (path: string): string => unlessGone(() => readFileSync(path, "latin1"), "");

function childrenOf(pid: number): number[] {
  return unlessGone(() => readdirSync(`/proc/${pid}/task`), [])
    .flatMap((thread) => readProc(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .map(Number);
}

/** A process and its descendants. Outside Linux, only the process. */
export function treeOf(pid: number): number[] {
  const tree = new Set([pid]);
  for (const member of tree) for (const child of childrenOf(member)) tree.add(child);
  return [...tree];
}

/** Memory that the processes hold themselves. Mapped files, which the kernel can drop, are free. */
export function memoryBytesOf(pids: number[]): number {
  return pids
    .flatMap((pid) => [
      ...readProc(`/proc/${pid}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm),
    ])
    .reduce((sum, [, kibibytes]) => sum + Number(kibibytes) * 1024, 0);
}

function kill(pid: number): void {
  unlessGone(() => process.kill(pid, "SIGKILL"), false);
}

/** In a sandbox this reaches everything: the group holds the first process of its namespace. */
export function killGroup(leader: number): void {
  if (process.platform !== "win32") kill(-leader);
}

/** Also reaches descendants that left the group, as long as their parents are alive. */
export function killTree(leader: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(leader), "/T", "/F"]);
    return;
  }
  const tree = treeOf(leader);
  killGroup(leader);
  for (const pid of tree) kill(pid);
}
