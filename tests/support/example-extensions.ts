import { cpSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packFolder } from "@turngate/execution/bundle/pack-folder";
import { buildSync } from "esbuild";
import { scratchFolder } from "./databases.ts";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const filesServer = "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js";

export const diffReviewFolder = fromRoot("examples/diff-review");

/**
 * A copy of examples/files that shares `shared`, a new folder. In place of `npm install`, the
 * real server is gathered from this repository's packages into one file, so no network is needed.
 */
export async function filesExample() {
  const [folder, shared] = [scratchFolder(), realpathSync(scratchFolder())];
  const filter = (path) => !path.endsWith("node_modules");
  cpSync(fromRoot("examples/files"), folder, { recursive: true, filter });
  const manifest = join(folder, "extension.toml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replaceAll("/tmp/turngate-files", shared));
  const outfile = join(folder, filesServer);
  const entryPoints = [fromRoot(filesServer)];
  buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  writeFileSync(join(outfile, "../../package.json"), '{ "type": "module" }');
  return { folder, manifest, shared, bundle: await packFolder(folder) };
}
