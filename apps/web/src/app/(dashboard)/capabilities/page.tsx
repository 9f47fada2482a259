export { CapabilitiesPage as default } from "../../../dashboard/capabilities/capabilities-page.tsx";

export const metadata = { title: "Capabilities" };
