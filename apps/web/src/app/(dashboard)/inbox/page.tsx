export { InboxPage as default } from "../../../dashboard/inbox/inbox-page.tsx";

export const metadata = { title: "Inbox" };
