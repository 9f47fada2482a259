import { type Role, roles } from "@turngate/core/access/actor";
import { asWords } from "../../ui/format.ts";

export const roleWithArticle: Record<Role, string> = {
  viewer: "a viewer",
  reviewer: "a reviewer",
  admin: "an admin",
};

export const roleAbilities: Record<Role, string> = {
  viewer: "Reads everything but the data in calls.",
  reviewer: "Also approves and denies, manages todos, and suspends agents.",
  admin: "Also manages goals, policies, extensions, members and agents.",
};

export const roleOptions = roles.map((role) => ({ value: role, label: asWords(role) }));
