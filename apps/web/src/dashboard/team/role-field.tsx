"use client";

import type { Role } from "@turngate/core/access/actor";
import { type ReactNode, useId } from "react";
import { Checkbox } from "../../ui/controls.tsx";
import { roleAbilities, roleOptions } from "../session/roles.ts";

interface RoleFieldProps {
  label: string;
  name: string;
  defaultValue: Role;
  offered?(role: Role): boolean;
}

export function RoleField({ label, name, defaultValue, offered }: RoleFieldProps): ReactNode {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className="space-y-1.5">
      <p id={id} className="font-medium">
        {label}
      </p>
      <div className="divide-y rounded-lg border">
        {roleOptions
          .filter(({ value }) => offered?.(value) ?? true)
          .map(({ value, label }) => (
            <Checkbox
              key={value}
              type="radio"
              {...{ name, value, label }}
              hint={roleAbilities[value]}
              defaultChecked={value === defaultValue}
              className="px-3 py-2"
            />
          ))}
      </div>
    </div>
  );
}
