import type { ReactNode } from "react";
import { AgentPage } from "../../../../../dashboard/agents/agent-page.tsx";
import { type IdRoute, idOf, titledById } from "../../../../../dashboard/frame/id-route.ts";

export const generateMetadata = titledById;

export default async function Route(route: IdRoute): Promise<ReactNode> {
  return <AgentPage id={await idOf(route)} />;
}
