"use client";

import { ChevronsUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Avatar } from "../../ui/avatar.tsx";
import { asWords } from "../../ui/format.ts";
import { Menu, MenuChoice } from "../../ui/menu.tsx";
import { usePerson } from "../session/person.tsx";
import { applyTheme, currentTheme, themes } from "./theme.ts";

export function AccountMenu(): ReactNode {
  const person = usePerson();
  const [theme, setTheme] = useState(currentTheme);
  return (
    <Menu
      trigger={
        <button
          type="button"
          className="flex h-11 w-full items-center gap-2 rounded-md px-2 text-left hover:bg-hover"
        >
          <Avatar kind="person" name={person.id} />
          <span className="min-w-0 flex-1">
            <span className="block truncate font-medium leading-4">{person.id}</span>
            <span className="block text-muted text-xs leading-4">{asWords(person.role)}</span>
          </span>
          <ChevronsUpDown className="size-3.5 text-muted" />
        </button>
      }
    >
      <MenuChoice
        label="Appearance"
        options={themes}
        value={theme}
        onChange={(chosen) => {
          applyTheme(chosen);
          setTheme(chosen);
        }}
      />
    </Menu>
  );
}
