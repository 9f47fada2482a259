import { z } from "zod";
import { requiredText, text } from "../../input/text.ts";

export const title = requiredText(500);
export const summary = requiredText(2_000);
export const question = requiredText(2_000);
export const note = text(2_000);
export const link = z.url({ protocol: /^https?$/, error: "Must be an http(s) address" }).max(2_000);
