export { TimelinePage as default } from "../../../dashboard/timeline/timeline-page.tsx";

export const metadata = { title: "Timeline" };
