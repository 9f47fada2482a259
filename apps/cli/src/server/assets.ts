import { fileURLToPath } from "node:url";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// `npm run dev` runs this very file. In a build, all chunks lie in dist/, beside the assets.
const dev = import.meta.url.endsWith(".ts");

export const migrationsDir = fromHere(dev ? "../../../../prisma/migrations" : "migrations");
export const dashboard = { dir: fromHere(dev ? "../../../web" : "web"), dev };
