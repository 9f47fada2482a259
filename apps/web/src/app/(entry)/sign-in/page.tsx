export { SignInPage as default } from "../../../dashboard/session/sign-in-page.tsx";

export const metadata = { title: "Sign in" };
