import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openGoal, propose } from "../../tests/operating/testing/work.ts";
import { chanceFor } from "./chance.ts";

const commits = 40;
const traced = "write,writev,pwrite64,pwritev,fsync,fdatasync";

/** With -D the program keeps its process, and so its signals. Each thread gets a file of its own. */
const strace = (prefix) => [
  ...["strace", "-D", "-ff", "--seccomp-bpf", "-qq", "-y", "-ttt", "-T", "-s", "1000000"],
  ...["-e", `trace=${traced}`, "-o", prefix],
];

function readSystemCalls(folder) {
  const lines = readdirSync(folder)
    .filter((name) => name.startsWith("trace."))
    .flatMap((name) => readFileSync(join(folder, name), "latin1").split("\n"));
  return lines
    .flatMap((line) => {
      const match = /^([\d.]+) (\w+)\(\d+<([^>]*)>(.*) = \d+ <([\d.]+)>$/.exec(line);
      if (!match) return [];
      const [, start, name, file, data, seconds] = match;
      return { name, file, data, start: Number(start), end: Number(start) + Number(seconds) };
    })
    .sort((a, b) => a.start - b.start);
}

/** A kill spares the page cache, so this watches the order: log written, log flushed, answer sent. */
export async function checkFsync(site, { seed }) {
  const { postgres, folder } = site;
  await postgres?.stop();
  await postgres?.start(strace(join(postgres.folder, "trace")));
  const { admin, stop } = await site.serve(strace(join(folder, "trace")));
  await openGoal(admin, "durable");
  const { below } = chanceFor(seed, "fsync");
  const titles = Array.from({ length: commits }, () => `mark${below(1e9)}end`);
  for (const title of titles) await propose(admin, "durable", "todo.create", { title });
  await stop();
  await postgres?.stop();

  const calls = [folder, postgres?.folder ?? []].flat().flatMap(readSystemCalls);
  for (const title of titles) {
    const carrying = calls.filter(({ data }) => data.includes(title));
    const answer = carrying.find(({ data }) => data.includes("HTTP/1.1 200"));
    const logged = carrying.find(({ file }) => file.includes("/pg_wal/"));
    assert.ok(answer && logged, `The trace lacks the log entry or the answer for ${title}.`);
    const isFlushedBetween = ({ name, file, start, end }) =>
      name.endsWith("sync") && file === logged.file && start >= logged.end && end <= answer.start;
    assert.ok(calls.some(isFlushedBetween), `${title} was answered before it was flushed.`);
  }
  return { "commits flushed before their answer": commits };
}
