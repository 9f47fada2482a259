import { toStorable, truncate } from "@turngate/core/input/text";
import { schemaField } from "@turngate/core/manifest/load-schemas";
import type { ManifestReading } from "@turngate/core/manifest/read-manifest";
import { schemaProblem } from "../capabilities/check-input.ts";

/** Fails a reading whose input schemas are JSON, but do not compile. */
export function checkSchemas(reading: ManifestReading): ManifestReading {
  const problems = (reading.manifest?.capabilities ?? []).flatMap(({ operations }, at) =>
    operations.flatMap(({ inputSchema }, index) => {
      const message = inputSchema && schemaProblem(inputSchema);
      if (!message) return [];
      return { field: schemaField(at, index), message: toStorable(truncate(message, 500)) };
    }),
  );
  return problems.length > 0 ? { ok: false, problems, warnings: reading.warnings } : reading;
}
