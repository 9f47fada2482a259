import type { Outputs } from "../api/trpc.ts";

export type Extension = Outputs["extension"]["get"];

export interface ExtensionProps {
  extension: Extension;
}
