export const ledgerProcedures = {};
