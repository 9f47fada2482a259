import { capability } from "./capability.ts";
import { extension } from "./extension.ts";

export const extensionProcedures = { capability, extension };
