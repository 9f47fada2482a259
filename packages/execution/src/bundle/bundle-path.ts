import { isStorable, truncate } from "@turngate/core/input/text";
import { badBundle } from "./bundle.ts";

const maxPathBytes = 1024;
const maxNameBytes = 255;
const maxDepth = 64;
/** The Linux kernel's own limit. */
const maxLinkHops = 40;

export const quotePath = (path: string): string => JSON.stringify(truncate(path, 200));

const isRooted = (path: string): boolean => /^(\/|[A-Za-z]:)/.test(path);

function isPortable(path: string): boolean {
  return isStorable(path) && !path.includes("\\") && Buffer.byteLength(path) <= maxPathBytes;
}

/** The one spelling of a path inside a bundle. The bundle's own folder is "". */
export function toBundlePath(path: string): string {
  const names = path.split("/").filter((name) => name !== "" && name !== ".");
  if (isRooted(path) || isRooted(names[0] ?? "") || names.includes("..")) {
    throw badBundle(`The path ${quotePath(path)} leaves the extension's folder.`);
  }
  const fits = names.every((name) => Buffer.byteLength(name) <= maxNameBytes);
  if (!isPortable(path) || !fits || names.length > maxDepth) {
    throw badBundle(
      `The path ${quotePath(path)} cannot be unpacked: it may have ${maxPathBytes} bytes, ${maxNameBytes} to a name, ${maxDepth} levels, and no backslash or NUL.`,
    );
  }
  return names.join("/");
}

/**
 * Follows a link as the file system would. Reading its text is not enough: after another link,
 * ".." starts from wherever that one led.
 */
export function leavesBundle(path: string, links: ReadonlyMap<string, string>): boolean {
  const here: string[] = [];
  const ahead = path.split("/").reverse();
  let hops = 0;
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (here.pop() === undefined) return true;
      continue;
    }
    const target = links.get([...here, name].join("/"));
    if (target === undefined) {
      if (here.push(name) > maxDepth) return true;
      continue;
    }
    hops += 1;
    if (hops > maxLinkHops || !target || isRooted(target) || !isPortable(target)) return true;
    ahead.push(...target.split("/").reverse());
  }
  return false;
}
