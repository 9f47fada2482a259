"use client";

import { type ReactNode, useState } from "react";
import type { Option } from "../../ui/controls.tsx";
import { SelectField } from "../../ui/field.tsx";
import { useAll } from "../api/use-all.ts";

/** Keeps the present choice on offer while the list loads, or if the list lacks it. */
function including(options: Option[], value: string): Option[] {
  const listed = options.some((option) => option.value === value);
  return listed ? options : [{ value, label: value }, ...options];
}

interface AgentFieldsProps {
  ownerId: string;
  /** Unset: the only goal, if there is just one. */
  defaultGoalId?: string | null;
}

/** The fields "defaultGoalId" and "ownerId". */
export function AgentFields(initial: AgentFieldsProps): ReactNode {
  const goals = useAll("goal").data ?? [];
  const members = useAll("member").data ?? [];
  const [ownerId, setOwnerId] = useState(initial.ownerId);
  const [chosenGoal, setGoal] = useState(initial.defaultGoalId);
  const onlyGoal = goals.length === 1 ? goals[0]?.id : undefined;
  const goalId = (chosenGoal === undefined ? onlyGoal : chosenGoal) ?? "";
  const goalOptions = goals.map(({ id, title }) => ({ value: id, label: title }));
  const memberOptions = members.map(({ id, name }) => ({ value: id, label: `${name} (${id})` }));
  return (
    <>
      <SelectField
        label="Default goal"
        name="defaultGoalId"
        hint="Whose policy applies to its tool calls, unless it names another."
        options={including([{ value: "", label: "None" }, ...goalOptions], goalId)}
        value={goalId}
        onChange={(event) => setGoal(event.target.value)}
      />
      <SelectField
        label="Owner"
        name="ownerId"
        options={including(memberOptions, ownerId)}
        value={ownerId}
        onChange={(event) => setOwnerId(event.target.value)}
      />
    </>
  );
}
