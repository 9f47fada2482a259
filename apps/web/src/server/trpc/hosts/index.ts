export const hostProcedures = { agent: {} };
