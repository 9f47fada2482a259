import { fileURLToPath } from "node:url";

// The bundle's chunks all lie in dist/, beside these folders.
const inDist = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export const migrationsDir = inDist("migrations");

const sourceDir = process.env.TURNGATE_DASHBOARD_SOURCE;
export const dashboard = { dir: sourceDir ?? inDist("web"), dev: sourceDir !== undefined };
