export { OverviewPage as default } from "../../dashboard/overview/overview-page.tsx";

export const metadata = { title: "Overview" };
