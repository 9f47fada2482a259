export const extensionProcedures = { capability: {} };
