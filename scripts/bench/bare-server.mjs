// The baseline of `system.ping`: tRPC's own server, with no authentication.
import { initTRPC } from "@trpc/server";
import { createHTTPServer } from "@trpc/server/adapters/standalone";
import { z } from "zod";

const { router, procedure } = initTRPC.create({ isDev: false });
const ping = procedure.input(z.object({}).optional()).mutation(() => ({}));
const server = createHTTPServer({ router: router({ system: { ping } }), basePath: "/trpc/" });
server.listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${server.address().port}`));
process.on("disconnect", () => process.exit());
