import { fsyncSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import type { Connection } from "../connection/database.ts";
import { lockFolder } from "./lock-folder.ts";
import { poolOver } from "./pool-over.ts";

interface EmscriptenModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** Emscripten's file system has no fsync, so without this a commit would stop at the page cache. */
class DurableFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown): void => {
      (module as EmscriptenModule).NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd);
        return 0;
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

export async function openEmbedded(dataDir: string): Promise<Connection> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  const engine = await PGlite.create({
    fs: new DurableFileSystem(join(dataDir, "database")),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...["-c", "wal_sync_method=fsync", "-c", "TimeZone=UTC"],
    ],
  });
  const pool = poolOver(engine);
  return {
    kind: "embedded",
    pool,
    // The folder's lock leaves no other process to hear from.
    listen: async () => {},
    async close(): Promise<void> {
      await pool.end();
      await engine.close();
      await unlock();
    },
  };
}
