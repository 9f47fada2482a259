import type { ReactNode } from "react";
import { ExtensionPage } from "../../../../dashboard/extensions/extension-page.tsx";
import { type IdRoute, idOf, titledById } from "../../../../dashboard/frame/id-route.ts";

export const generateMetadata = titledById;

export default async function Route(route: IdRoute): Promise<ReactNode> {
  return <ExtensionPage id={await idOf(route)} />;
}
