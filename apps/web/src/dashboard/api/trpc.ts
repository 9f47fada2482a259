import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import type { AppRouter } from "../../server/trpc/app-router.ts";

type Context = ReturnType<typeof createTRPCContext<AppRouter>>;

const context: Context = createTRPCContext<AppRouter>();
export const TRPCProvider: Context["TRPCProvider"] = context.TRPCProvider;
export const useTRPC: Context["useTRPC"] = context.useTRPC;
export const useTRPCClient: Context["useTRPCClient"] = context.useTRPCClient;

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
