"use client";

import { type Role, roleIncludes } from "@turngate/core/access/actor";
import { createContext, use } from "react";
import type { Outputs } from "../api/trpc.ts";
import { roleWithArticle } from "./roles.ts";

type Person = Outputs["member"]["me"];

export const PersonContext = createContext<Person | null>(null);

/** The person who is signed in. */
export function usePerson(): Person {
  const person = use(PersonContext);
  if (!person) throw new Error("usePerson works only inside the dashboard's frame.");
  return person;
}

/** A control's `disabledReason`: undefined if the person has the role, and otherwise why not. */
export function useMissingRole(least: Role): string | undefined {
  const { role } = usePerson();
  if (roleIncludes(role, least)) return undefined;
  const who = least === "reviewer" ? "a reviewer or an admin" : roleWithArticle[least];
  return `Only ${who} can do this. You are ${roleWithArticle[role]}.`;
}
