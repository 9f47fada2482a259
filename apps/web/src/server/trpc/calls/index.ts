export const callProcedures = { capability: {} };
