import type { ReactNode } from "react";
import { CapabilityPage } from "../../../../dashboard/capabilities/capability-page.tsx";
import { type IdRoute, idOf, titledById } from "../../../../dashboard/frame/id-route.ts";

export const generateMetadata = titledById;

export default async function Route(route: IdRoute): Promise<ReactNode> {
  return <CapabilityPage id={await idOf(route)} />;
}
