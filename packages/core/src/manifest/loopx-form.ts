import { z } from "zod";
import type { Problem } from "../input/problem.ts";
import { requiredText } from "../input/text.ts";
import {
  bindingKey,
  capabilityFields,
  capabilityProblems,
  type Form,
  listAt,
  notReserved,
  problemIf,
  repeats,
  type Table,
  tableAt,
  tablesAt,
  timeoutSeconds,
  toCapability,
  trimmed,
} from "./fields.ts";
import { type LoopxRuntime, type Manifest, noPermissions } from "./manifest.ts";

const schemaVersion = "loopx_extension_manifest_v0";
const apiLevel = 1;

function admitsApiLevel(constraint: string): boolean {
  return constraint.split(",").every((clause) => {
    const [, operator = "==", digits] = /^(>=|<=|==|>|<)?\s*(\d+)$/.exec(clause.trim()) ?? [];
    if (digits === undefined) return false;
    const bound = Number(digits);
    return operator.includes(apiLevel === bound ? "=" : apiLevel > bound ? ">" : "<");
  });
}

const texts = z.array(requiredText(4_000)).default([]);

const protocol = requiredText(200).regex(
  /^[a-z][a-z0-9_]{0,63}_v\d+$/,
  'Must be a lower-case name that ends in "_v" and digits, such as "tide_gauge_v0"',
);

const runtime = z
  .strictObject({
    protocol,
    entrypoint: requiredText(1_000).optional(),
    python_module: requiredText(1_000)
      .regex(/^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/, 'Must be a module name, such as "tides.provider"')
      .optional(),
    args: texts,
    doctor_args: texts,
    required_permissions: texts,
    timeout_seconds: timeoutSeconds(120),
  })
  .transform(
    (table): LoopxRuntime => ({
      kind: "loopx",
      protocol: table.protocol,
      entrypoint: table.entrypoint ?? null,
      pythonModule: table.python_module ?? null,
      args: table.args,
      doctorArgs: table.doctor_args,
      timeoutSeconds: table.timeout_seconds,
    }),
  );

// LoopX lets a `provides` entry carry any further keys.
const provided = z.object({
  id: notReserved(requiredText(200)),
  kind: requiredText(200),
  ...capabilityFields,
});

const schema = z
  .strictObject({
    schema_version: z.preprocess(trimmed, z.literal(schemaVersion, `Must be "${schemaVersion}"`)),
    id: requiredText(48).regex(
      /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
      'Use groups of lower-case letters and digits joined by single "-", starting with a letter',
    ),
    version: requiredText(200),
    requires_loopx_api: requiredText(200).refine(
      admitsApiLevel,
      `Must be clauses such as ">=1,<2" that all hold for API level ${apiLevel}`,
    ),
    permissions: texts,
    runtime: runtime.optional(),
    presentation_surfaces: z.unknown().optional(),
    documentation: z.unknown().optional(),
    provides: z.array(provided).default([]),
    implements: z.array(z.strictObject({ capability_id: requiredText(200), protocol })).default([]),
  })
  .transform(
    (document): Manifest => ({
      form: "loopx",
      id: document.id,
      version: document.version,
      runtime: document.runtime ?? null,
      permissions: { ...noPermissions },
      permissionLabels: [...new Set(document.permissions)],
      capabilities: document.provides.map(toCapability),
      bindings: document.implements.map(({ capability_id, protocol }) => ({
        capabilityId: capability_id,
        protocol,
      })),
    }),
  );

function runtimeProblems(document: Table): Problem[] {
  const implemented = tablesAt(document.implements);
  if (document.runtime === undefined) {
    if (implemented.length > 0) return [{ field: "runtime", message: "Is required by implements" }];
    const message = "The manifest declares nothing: add [runtime] or [[provides]]";
    return problemIf(listAt(document.provides).length === 0, null, message);
  }
  const table = tableAt(document.runtime);
  const declared = new Set(listAt(document.permissions).map(trimmed));
  const undeclared = listAt(table.required_permissions)
    .map(trimmed)
    .filter((label) => typeof label === "string" && !declared.has(label));
  return [
    ...problemIf(
      (table.entrypoint === undefined) === (table.python_module === undefined),
      "runtime",
      "Needs exactly one of entrypoint and python_module",
    ),
    ...problemIf(
      undeclared.length > 0,
      "runtime.required_permissions",
      `Must also be listed in the top-level permissions: ${undeclared.join(", ")}`,
    ),
    ...implemented.flatMap((entry, index) =>
      problemIf(
        trimmed(entry.protocol) !== trimmed(table.protocol),
        `implements.${index}.protocol`,
        "Must equal runtime.protocol",
      ),
    ),
  ];
}

const unused = "Is kept with the manifest, but Turngate does not use it";

export const loopxForm: Form = {
  schema,
  problemsAcross: (document) => [
    ...runtimeProblems(document),
    ...capabilityProblems(tablesAt(document.provides), "provides"),
    ...repeats(
      tablesAt(document.implements).map((entry) => bindingKey(entry.capability_id, entry.protocol)),
      (index) => `implements.${index}.capability_id`,
    ),
  ],
  warnings: (document) => [
    ...["presentation_surfaces", "documentation"].flatMap((key) =>
      problemIf(key in document, key, unused),
    ),
    ...tablesAt(document.provides).flatMap((entry, index) =>
      problemIf("integration_profile" in entry, `provides.${index}.integration_profile`, unused),
    ),
    ...problemIf(
      document.runtime && listAt(tableAt(document.runtime).doctor_args).length === 0,
      "runtime.doctor_args",
      "Is empty, so the extension can be declared but not installed",
    ),
  ],
};
