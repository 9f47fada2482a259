export const teamProcedures = { agent: {} };
