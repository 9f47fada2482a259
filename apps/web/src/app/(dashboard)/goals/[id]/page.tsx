import type { ReactNode } from "react";
import { type IdRoute, idOf, titledById } from "../../../../dashboard/frame/id-route.ts";
import { GoalPage } from "../../../../dashboard/goals/goal-page.tsx";

export const generateMetadata = titledById;

export default async function Route(route: IdRoute): Promise<ReactNode> {
  return <GoalPage id={await idOf(route)} />;
}
