import type { ReactNode } from "react";
import { LinkPage } from "../../../dashboard/session/link-page.tsx";

export const metadata = { title: "Choose a new password" };

export default function ResetPage(): ReactNode {
  return <LinkPage kind="reset" />;
}
