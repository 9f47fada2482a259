import type { ReactNode } from "react";
import { LinkPage } from "../../../dashboard/session/link-page.tsx";

export const metadata = { title: "Create the first admin" };

export default function SetupPage(): ReactNode {
  return <LinkPage kind="setup" />;
}
