export { Frame as default } from "../../dashboard/frame/frame.tsx";
