export { showDecision } from "@turngate/core/timeline/visibility";
