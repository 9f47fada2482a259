import type { ReactNode } from "react";
import { LinkPage } from "../../../dashboard/session/link-page.tsx";

export const metadata = { title: "Join the team" };

export default function InvitePage(): ReactNode {
  return <LinkPage kind="invite" />;
}
