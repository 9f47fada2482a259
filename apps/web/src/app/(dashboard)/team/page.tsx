export { TeamPage as default } from "../../../dashboard/team/team-page.tsx";

export const metadata = { title: "Team" };
