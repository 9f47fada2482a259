export { ExtensionsPage as default } from "../../../dashboard/extensions/extensions-page.tsx";

export const metadata = { title: "Extensions" };
