import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { filesExample } from "../support/example-extensions.ts";
import { connectMcp, mcpRevisions, outcomeOf, textOf } from "../support/mcp-clients.ts";
import { startTestServer } from "../support/test-server.ts";
import { goalWith } from "./journal.ts";

const [server, { bundle, shared }] = await Promise.all([startTestServer(), filesExample()]);
afterAll(() => server.stop());
const { admin } = server;
const install = { bundle: { archive: bundle.archive.toString("base64") }, acceptPermissions: true };
await admin.extension.install.mutate({ ...install, execute: true });
const agent = await server.addAgent("writer");
const reviewer = await server.addPerson("reviewer");

describe.each(mcpRevisions)(
  "the real file server, behind Turngate, for a %s client",
  (revision) => {
    async function connect(policy) {
      const { goalId } = await goalWith(server, agent, policy);
      return connectMcp(revision, `${server.url}/mcp?goal=${goalId}`, agent.token);
    }

    it("reads at once, and writes only after a person approves", async () => {
      const { tools, call } = await connect({ reviews: [{ types: ["files.*"], effect: "write" }] });
      const write = (await tools()).find(({ name }) => name === "files__write_file");
      expect(write.inputSchema.required).toEqual(["path", "content"]);

      writeFileSync(join(shared, "brief.txt"), "Tide at six 🌊\r\n");
      const read = await call("files__read_text_file", { path: join(shared, "brief.txt") });
      expect(read.content).toEqual([{ type: "text", text: "Tide at six 🌊\r\n" }]);

      const path = join(shared, `reply-${revision}.txt`);
      const held = await call("files__write_file", { path, content: "Noted" });
      expect(textOf(held)).toMatch(/^Held: /);
      const { decisionId, invocationId: id } = outcomeOf(held);
      expect(outcomeOf(await call("wait_for_invocation", { id, waitSeconds: 0.3 })).status).toBe(
        "held",
      );
      expect(existsSync(path)).toBe(false);

      await reviewer.client.proposal.review.mutate({ decisionId, verdict: "approve" });
      expect(textOf(await call("wait_for_invocation", { id }))).toContain("Successfully wrote");
      expect(readFileSync(path, "utf8")).toBe("Noted");
    });

    it("passes an image through unchanged", async () => {
      const data = btoa("\x89PNG\r\n\x1a\n");
      const path = join(shared, "chart.png");
      writeFileSync(path, data, "base64");
      const { content } = await (await connect()).call("files__read_media_file", { path });
      expect(content).toEqual([{ type: "image", data, mimeType: "image/png" }]);
    });

    it("passes a tool's own error through, and keeps its write charged", async () => {
      const { call } = await connect({ quotas: [{ name: "calls", limit: 1, window: "total" }] });
      const input = { path: join(shared, "no", "such", "folder.txt"), content: "" };
      const failed = await call("files__write_file", input);
      expect([failed.isError, outcomeOf(failed)]).toEqual([true, undefined]);
      expect(textOf(failed)).toMatch(/does not exist|ENOENT/);
      expect(textOf(await call("files__write_file", input))).toMatch(
        /^Rejected \(quota_exceeded\)/,
      );
    });
  },
);
