import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { describe, expect, it } from "vitest";
import { findUnstorable } from "../input/json.ts";
import { limits } from "../input/limits.ts";
import { reservedCapabilityIds } from "../registry/reserved-ids.ts";
import { readManifest } from "./read-manifest.ts";
import { fillSecrets } from "./secret-references.ts";
import { tideGauge } from "./testing/tide-gauge.ts";

const edited = (from, to) => readManifest(tideGauge.replace(from, to));
const fields = (problems) => problems.map(({ field }) => field);
const withRuntime = (lines) => edited(/\[runtime\][^[]*\[.*\n.*\n/, `[runtime]\n${lines}\n`);
const bearer = `Bearer $\{TIDE_API_KEY}`;

describe("Turngate's own form", () => {
  it("loads with its defaults filled in", () => {
    expect(readManifest(tideGauge)).toMatchObject({
      ok: true,
      warnings: [],
      manifest: {
        id: "tide_gauge",
        runtime: { kind: "process", doctorArgs: ["--doctor"], timeoutSeconds: 30 },
        permissions: { network: true, read: ["/srv/tides"], write: [], secrets: ["TIDE_API_KEY"] },
        capabilities: [
          {
            visibility: "public",
            operations: [{ tool: "post_notice", todoTitle: "/title", gateQuestion: null }],
          },
        ],
        bindings: [
          { capabilityId: "tide_forecast", protocol: "tide_v1" },
          { capabilityId: "harbour_log", protocol: "log_v1" },
        ],
      },
    });
  });

  it("binds a runtime to its own operations when no protocol is named", () => {
    const { manifest } = edited('[[capabilities.implementations]]\nprotocol = "tide_v1"', "");
    expect(manifest.bindings[0]).toEqual({
      capabilityId: "tide_forecast",
      protocol: "tide_forecast_v1",
    });
  });

  it("reports every problem at once, each with its field", () => {
    const { problems } = readManifest(
      `${tideGauge}[[capabilities]]\nid = "tide_forecast"\nvisibility = "internal"\n`
        .replace('"tide_gauge"', '"Tide Gauge"')
        .replace('"write"', '"delete"')
        .replace('"/srv/tides"', '"tides"')
        .replace(/entry_command.*/, ""),
    );
    expect(fields(problems).sort()).toEqual([
      "capabilities.0.entry_command",
      "capabilities.0.operations.0.effect",
      "capabilities.1.id",
      "capabilities.1.next_real_step",
      "capabilities.1.status",
      "capabilities.1.title",
      "capabilities.1.user_value",
      "permissions.read",
      "provider.id",
    ]);
  });

  it("names the line of a syntax error", () => {
    expect(edited('"1.2.0"', "1.2.0").problems).toEqual([
      { field: null, message: expect.stringContaining("line 3") },
    ]);
  });

  it("quotes a key that is given twice", () => {
    const { problems } = edited("network = true", "network = true\nnetwork = false");
    expect(problems[0].message).toMatch(/redefine.*at "network = false"/);
  });

  it("warns of a misspelt key and of an unusual status, and still loads", () => {
    const { manifest, warnings } = readManifest(
      tideGauge.replace("idempotent", "idempotant").replace("beta", "trial"),
    );
    expect(manifest.capabilities[0].status).toBe("trial");
    expect(fields(warnings)).toEqual([
      "capabilities.0.operations.0.idempotant",
      "capabilities.0.status",
    ]);
  });

  it.each([...reservedCapabilityIds, "todo.create", "tide*"])(
    "refuses the capability id %s",
    (id) => {
      const { problems } = edited('id = "tide_forecast"', `id = "${id}"`);
      expect(fields(problems)).toEqual(["capabilities.0.id"]);
    },
  );

  it.each([
    ["runtime.command", 'kind = "process"'],
    ["runtime.command", "command = []"],
    ["runtime.command", 'command = "node cli.mjs"'],
    ["runtime.timeout_seconds", 'command = ["node"]\ntimeout_seconds = 601'],
    ["runtime.env.TIDE_API_KEY", 'command = ["node"]\nenv = { TIDE_API_KEY = "plain" }'],
    ["runtime.url", 'url = "https://example.com/mcp"'],
    ["runtime.url", 'kind = "mcp"\nurl = "file:///etc"'],
    ["runtime.url", 'kind = "mcp"\nurl = "https://me:word@example.com"'],
    ["runtime.headers.Key", `kind = "mcp"\nurl = "https://example.com"\nheaders.Key = "$\{OTHER}"`],
  ])("faults %s in %j", (field, lines) => {
    expect(fields(withRuntime(lines).problems)).toEqual([field]);
  });

  it("reads a remote MCP server, whose headers take secrets", () => {
    const lines = `kind = "mcp"\nurl = "https://example.com/mcp"\nheaders.Authorization = "${bearer}"`;
    const { kind, headers } = withRuntime(lines).manifest.runtime;
    expect(kind).toBe("remote-mcp");
    expect(fillSecrets(headers.Authorization, { TIDE_API_KEY: "a$&b" })).toBe("Bearer a$&b");
  });
});

describe("input schemas", () => {
  const withSchema = (bytes) => readManifest(tideGauge, { readFile: () => bytes });
  const schemaOf = ({ manifest }) => manifest.capabilities[0].operations[0].inputSchema;

  it("are loaded from a file, with or without a byte-order mark, or from a table", () => {
    const inline = edited('"schemas/post-notice.json"', '{ type = "object" }');
    expect(schemaOf(inline)).toEqual({ type: "object" });
    expect(schemaOf(withSchema(Buffer.from('\uFEFF{"type":"object"}')))).toEqual(schemaOf(inline));
  });

  it.each([
    [undefined, "not in the extension's folder"],
    [Buffer.from("{,}"), "not valid JSON"],
    [Buffer.from("[]"), "JSON object"],
    [Buffer.from("{}", "utf16le"), "UTF-16"],
  ])("say what is wrong with the file (%#)", (bytes, cause) => {
    expect(withSchema(bytes).problems).toEqual([
      {
        field: "capabilities.0.operations.0.input_schema",
        message: expect.stringContaining(cause),
      },
    ]);
  });

  it("may not lie outside the bundle", () => {
    expect(edited("schemas/post", "../post").ok).toBe(false);
  });
});

describe("a file as people save it", () => {
  it("names a no-break space or a curly quote that was pasted in", () => {
    expect(edited("version = ", "version =\u00A0").problems[0].message).toMatch(/line 3.*U\+00A0/);
    expect(edited('"1.2.0"', "“1.2.0”").problems[0].message).toMatch(/line 3.*U\+201C/);
  });

  it("reads the same with a byte-order mark and CRLF", () => {
    const saved = `\uFEFF${tideGauge.replaceAll("\n", "\r\n")}`;
    expect(readManifest(saved)).toEqual(readManifest(tideGauge));
    expect(readManifest(Buffer.from(saved))).toEqual(readManifest(tideGauge));
  });

  it.each([
    ["UTF-16", Buffer.from(`\uFEFF${tideGauge}`, "utf16le")],
    ["UTF-16 with no mark", Buffer.from(tideGauge.replace("á", "a"), "utf16le")],
    ["Windows-1252", Buffer.from(tideGauge, "latin1")],
  ])("names the encoding as the cause for %s", (_name, bytes) => {
    expect(readManifest(bytes).problems[0].message).toMatch(/not UTF-8.*save it as UTF-8/);
  });
});

describe("the limits", () => {
  it("takes 1 MiB, counted in bytes, and no more", () => {
    const room = limits.manifestBytes - Buffer.byteLength(tideGauge) - 1;
    expect(readManifest(`${tideGauge}#${"x".repeat(room)}`).ok).toBe(true);
    const { problems } = readManifest(`${tideGauge}#${"é".repeat(room)}`);
    expect(problems[0].message).toContain("1 MiB");
  });

  it.each([
    ["dotted keys", `${"a.".repeat(100_000)}a = 1`],
    ["arrays", `a = ${"[".repeat(100_000)}`],
  ])("refuses %s that nest without end", (_name, source) => {
    expect(readManifest(source).problems[0].message).toMatch(/nested/);
  });

  it("keeps the report short when a file is all faults, and bounds its lists", () => {
    const faults = (count) => readManifest(`capabilities = [${"{},".repeat(count)}]`).problems;
    expect(faults(1_000).slice(100)).toEqual([{ field: null, message: "And 6901 more" }]);
    expect(faults(20_001)).toEqual([{ field: null, message: expect.stringContaining("20000") }]);
  });
});

describe("whatever it is fed", () => {
  const options = { seed: 20_260_101, numRuns: 500 };

  function expectVerdict(source) {
    const reading = readManifest(source);
    expect(reading.ok).toBe(reading.problems.length === 0);
    expect(reading.ok).toBe(reading.manifest !== undefined);
    expect(findUnstorable(reading)).toBeUndefined();
    expect(JSON.stringify(reading.problems)).not.toContain("be undefined");
  }

  function pathsIn(value, path = []) {
    if (typeof value !== "object") return [];
    return Object.entries(value).flatMap(([key, child]) => [
      [...path, key],
      ...pathsIn(child, [...path, key]),
    ]);
  }

  it("gives a verdict on any bytes", () => {
    fc.assert(fc.property(fc.uint8Array(), expectVerdict), options);
  });

  it("gives a verdict on a manifest with any stretch overwritten", () => {
    const edit = [
      fc.nat(tideGauge.length),
      fc.nat(40),
      fc.string({ unit: "binary", maxLength: 5 }),
    ];
    const property = fc.property(...edit, (at, length, text) =>
      expectVerdict(tideGauge.slice(0, at) + text + tideGauge.slice(at + length)),
    );
    fc.assert(property, options);
  });

  it.each([
    ["its own form", tideGauge],
    [
      "LoopX's form",
      `schema_version = "loopx_extension_manifest_v0"
       id = "tide-gauge"
       version = "1"
       requires_loopx_api = "1"
       permissions = ["a"]
       runtime = { protocol = "t_v0", entrypoint = "t", required_permissions = ["a"] }
       implements = [{ capability_id = "log", protocol = "t_v0" }]`,
    ],
  ])("gives a verdict on %s with any value in any place", (_name, source) => {
    const scalar = fc.oneof(fc.string(), fc.integer(), fc.double(), fc.boolean());
    const key = fc.constantFrom("id", "constructor", "toString", "url", "");
    const value = fc.oneof(scalar, fc.array(scalar), fc.dictionary(key, scalar));
    const place = fc.constantFrom(...pathsIn(parse(source)));
    const property = fc.property(place, fc.oneof(value, fc.array(value)), (path, replacement) => {
      const document = parse(source);
      path.slice(0, -1).reduce((table, key) => table[key], document)[path.at(-1)] = replacement;
      expectVerdict(stringify(document));
    });
    fc.assert(property, options);
  });
});
