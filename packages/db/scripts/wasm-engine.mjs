import { readFile } from "node:fs/promises";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

const columnTypeByOid = new Map([
  [16, ColumnTypeEnum.Boolean],
  [18, ColumnTypeEnum.Character],
  [20, ColumnTypeEnum.Int64],
  [21, ColumnTypeEnum.Int32],
  [23, ColumnTypeEnum.Int32],
  [26, ColumnTypeEnum.Int64],
  [1003, ColumnTypeEnum.TextArray],
  [1009, ColumnTypeEnum.TextArray],
]);

function refuseWrite() {
  throw new Error("Comparing schemas only reads the database.");
}

// Prisma's own pg adapter cannot read the "char" columns of Postgres's catalog.
function catalogReader(database) {
  const identity = { provider: "postgres", adapterName: "@prisma/adapter-pg" };
  const connection = {
    ...identity,
    executeRaw: refuseWrite,
    executeScript: refuseWrite,
    startTransaction: refuseWrite,
    dispose: async () => {},
    getConnectionInfo: () => ({ schemaName: "public", supportsRelationJoins: true }),
    async queryRaw({ sql, args }) {
      const options = { rowMode: "array", parsers: { 20: String, 26: String } };
      const { fields, rows } = await database.query(sql, args, options);
      return {
        rows,
        columnNames: fields.map((field) => field.name),
        columnTypes: fields.map(
          (field) => columnTypeByOid.get(field.dataTypeID) ?? ColumnTypeEnum.Text,
        ),
      };
    },
  };
  return { ...identity, connect: async () => connection, connectToShadowDb: refuseWrite };
}

async function loadEngine() {
  const location = import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const { instance } = await WebAssembly.instantiate(
    await readFile(new URL("schema_engine_bg.wasm", location)),
    { "./schema_engine_bg.js": bindings },
  );
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

/** The SQL that would bring `database` to the schema in `files`, or null if it is there. */
export async function missingSql(database, files) {
  await loadEngine();
  const engine = await bindings.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(catalogReader(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: "." },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
