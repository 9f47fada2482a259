export { GoalsPage as default } from "../../../dashboard/goals/goals-page.tsx";

export const metadata = { title: "Goals" };
