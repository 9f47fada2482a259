import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { httpServer, revisions } from "@turngate/execution/mcp/testing/servers";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { cliFor } from "../../../../tests/support/cli.ts";
import { adminToken } from "../../../../tests/support/client.ts";
import { scratchFolder } from "../../../../tests/support/databases.ts";
import { filesExample } from "../../../../tests/support/example-extensions.ts";
import { cliPath } from "../../../../tests/support/server-process.ts";
import { startTestServer } from "../../../../tests/support/test-server.ts";

const act = "--accept-permissions --execute";
let server;
let cli;

beforeAll(async () => {
  server = await startTestServer();
  cli = cliFor(server.url);
});
afterAll(() => server.stop());

/** Runs commands in a real shell, exactly as they were printed, and gives the last one's output. */
async function runAsPrinted(commands, cwd, variables = {}) {
  const script = [
    `turngate() { "${process.execPath}" "${cliPath}" "$@"; }`,
    ...commands.slice(0, -1).map((line) => `${line} >&2`),
    commands.at(-1),
  ];
  const env = { TURNGATE_URL: server.url, TURNGATE_TOKEN: adminToken, ...variables };
  return (await execa("sh", ["-ec", script.join("\n")], { cwd, env })).stdout;
}

async function started(id, flags = "") {
  const folder = join(scratchFolder(), id);
  const { nextCommands } = await cli.json(
    `extension init ${id} --destination ${folder} --execute${flags}`,
  );
  return {
    folder,
    manifest: join(folder, "extension.toml"),
    request: join(folder, "examples/request.json"),
    nextCommands,
  };
}

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));

describe("extension init", () => {
  it.each(["node", "python"])(
    "writes nothing at first, and its next commands work as printed for %s",
    async (language) => {
      const cwd = scratchFolder();
      const args = [
        "extension",
        "init",
        `new_${language}`,
        "--language",
        language,
        "--destination",
        "Bob's tools/new",
        "--json",
      ];
      const { status, files, nextCommands } = JSON.parse((await cli(args, { cwd })).stdout);
      expect([status, readdirSync(cwd)]).toEqual(["planned", []]);
      const reply = JSON.parse(await runAsPrinted(nextCommands, cwd));
      const folder = join(cwd, "Bob's tools/new");
      expect(reply).toEqual(
        JSON.parse(readFileSync(join(folder, "examples/response.json"), "utf8")),
      );
      expect(files.filter((file) => !existsSync(join(folder, file)))).toEqual([]);
    },
  );

  it.each([
    ["kept --destination .", "exists already"],
    ["Bad.Id", "id: Use up to 64"],
    ["todo", "reserved"],
    ["notes --mcp-package unpinned", "exact version"],
    ["notes --mcp-url ftp://example.com", "http(s)"],
  ])("refuses %s", async (args, cause) => {
    const cwd = scratchFolder();
    expect(await cli(`extension init ${args} --execute`, { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("wraps an npm package's server, which discover declares", async () => {
    const [{ folder, manifest, nextCommands }, real] = [
      await started("wrapped", " --mcp-package @modelcontextprotocol/server-filesystem@2026.8.31"),
      await filesExample(),
    ];
    const [npmInstall, ...rest] = nextCommands;
    expect(npmInstall).toBe(`npm install --prefix ${folder} --ignore-scripts`);
    cpSync(join(real.folder, "node_modules"), join(folder, "node_modules"), { recursive: true });
    edit(
      join(folder, "node_modules/@modelcontextprotocol/server-filesystem/package.json"),
      "{",
      '{ "bin": "dist/index.js",',
    );
    edit(manifest, 'server-filesystem"]', 'server-filesystem", "/tmp"]');
    const { plan } = await cli.json(`extension install --manifest ${manifest}`);
    expect(plan.warnings).toEqual([expect.stringContaining("turngate extension discover")]);
    expect(await runAsPrinted(rest, folder)).toContain("read_text_file");
  });

  it("wraps a remote server, and asks it nothing until its permissions are accepted", async () => {
    const remote = await httpServer(revisions[1], "the-token");
    const { folder, manifest, nextCommands } = await started("remote", ` --mcp-url ${remote.url}`);
    edit(manifest, /# (headers|secrets)/g, "$1");
    const before = readFileSync(manifest, "utf8");
    const discover = `extension discover --manifest ${manifest}`;
    expect((await cli(discover)).stdout).toContain("Receive the secret API_TOKEN");
    expect(await cli(`${discover} --execute`)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("--accept-permissions"),
    });
    expect(await cli(`${discover} ${act}`)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Set API_TOKEN"),
    });
    expect(readFileSync(manifest, "utf8")).toBe(before);

    await cli("extension secret set remote API_TOKEN --execute", { input: "the-token\r\n" });
    expect(await runAsPrinted(nextCommands, folder, { API_TOKEN: "the-token" })).toContain(
      "pages_delete",
    );
    expect(await cli.json("extension secret list remote")).toMatchObject([
      { name: "API_TOKEN", isSet: true },
    ]);
    await cli("extension secret remove remote API_TOKEN --execute");
    expect((await cli("extension show remote")).stdout).toContain(
      "turngate extension secret set remote API_TOKEN --execute",
    );
    await remote.close();
  });
});

describe("extension validate", () => {
  it("names each problem's field and exits with 2, without a server", async () => {
    const { manifest, folder } = await started("checked");
    const alone = cliFor("", "");
    expect(await alone.json(`extension validate ${folder}`)).toEqual({
      ok: true,
      problems: [],
      warnings: [],
    });
    writeFileSync(join(folder, "examples/input.schema.json"), '{ "type": "nonsense" }');
    expect((await alone.json(`extension validate ${manifest}`)).problems).toMatchObject([
      { field: "capabilities.0.operations.0.input_schema" },
    ]);
    writeFileSync(manifest, readFileSync(manifest, "utf8"), "utf16le");
    expect(await alone(`extension validate ${manifest}`)).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining("UTF-8"),
    });
  });
});

describe("an extension's life", () => {
  it("is upgraded only with acceptance and a fresh plan, and rolled back without its folder", async () => {
    const { folder, manifest, request } = await started("life");
    const input = readFileSync(request, "utf8");
    const words = async () =>
      (await cli.json("extension run life --input-json - --execute", { input })).result.readBack
        .words;
    await cli(`extension install --manifest ${manifest} ${act}`);

    edit(manifest, "network = false", "network = true");
    const upgrade = `extension upgrade --manifest ${manifest}`;
    expect((await cli(upgrade)).stdout).toMatch(/^\+ permission +Reach any network/m);
    const { plan } = await cli.json(upgrade);
    expect((await cli(`${upgrade} --execute`)).exitCode).toBe(2);

    edit(join(folder, "src/operations.mjs"), ".length", ".length * 10");
    expect(await cli(`${upgrade} ${act} --plan-digest ${plan.digest}`)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("stale"),
    });
    expect(await cli(`${upgrade} ${act}`)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("miscounts"),
    });
    edit(join(folder, "src/doctor.mjs"), "!== 2", "!== 20");
    expect(await cli.json(`${upgrade} ${act}`)).toMatchObject({ executed: true });
    expect(await words()).toBe(80);

    rmSync(folder, { recursive: true });
    await cli("extension rollback life --execute");
    expect(await words()).toBe(8);
    expect((await cli("extension revisions life")).stdout).toContain("rollback target");
    expect((await cli.json("extension history life")).items.map(({ plan }) => plan.action)).toEqual(
      ["rollback", "upgrade", "install"],
    );
    expect(
      (await cli("extension run life --input-json - --execute", { input: "{}" })).exitCode,
    ).toBe(1);

    await cli("extension disable life --execute");
    expect((await cli("extension list")).stdout).toMatch(/^life .* disabled/m);
    await cli("extension uninstall life --execute");
    expect((await cli("extension doctor life --execute")).exitCode).toBe(2);
  });

  it("is planned with the command for each secret that it would lack", async () => {
    const { manifest } = await started("keyed");
    edit(manifest, "secrets = []", 'secrets = ["API_KEY"]');
    const plan = async () => (await cli(`extension install --manifest ${manifest}`)).stdout;
    const command = "extension secret set keyed API_KEY --execute";
    expect(await plan()).toContain(`turngate ${command}`);
    await cli(command, { input: "a key\n" });
    expect(await plan()).not.toContain(command);
  });

  it("is declared from a loose manifest without the files that lie beside it", async () => {
    const { folder, manifest } = await started("loose");
    cpSync(manifest, join(folder, "downloaded.toml"));
    await cli(`extension declare --manifest ${join(folder, "downloaded.toml")} --execute`);
    expect(await server.admin.extension.get.query({ id: "loose" })).toMatchObject({
      installed: false,
      revisions: [{ fileCount: 2 }],
    });
  });
});
