export const notificationProcedures = {};
