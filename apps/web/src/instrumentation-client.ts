import { config } from "zod/v4/core";

// Zod would otherwise try `new Function`, which the content security policy reports as a breach.
config({ jitless: true });
