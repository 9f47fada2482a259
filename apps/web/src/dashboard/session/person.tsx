"use client";

import { type PersonActor, type Role, roleIncludes } from "@turngate/core/access/actor";
import { createContext, use } from "react";

export const PersonContext = createContext<PersonActor | null>(null);

/** The person who is signed in. */
export function usePerson(): PersonActor {
  const person = use(PersonContext);
  if (!person) throw new Error("usePerson works only inside the dashboard's frame.");
  return person;
}

const withArticle: Record<Role, string> = {
  viewer: "a viewer",
  reviewer: "a reviewer",
  admin: "an admin",
};

/** A control's `disabledReason`: undefined if the person has the role, and otherwise why not. */
export function useMissingRole(least: Role): string | undefined {
  const { role } = usePerson();
  if (roleIncludes(role, least)) return undefined;
  const who = least === "reviewer" ? "a reviewer or an admin" : withArticle[least];
  return `Only ${who} can do this. You are ${withArticle[role]}.`;
}
