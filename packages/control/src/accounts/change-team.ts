import { inTeamTransaction, type Tables } from "@turngate/db/accounts/team-transaction";
import { withActivity } from "../activity/record-activity.ts";
import type { Context } from "../instance/control.ts";

interface TeamAction {
  /** Such as "agent.create". The first word is the kind of its subject. */
  action: `${string}.${string}`;
  subjectId: string;
  summary: string;
}

/** Makes a change to people, agents or tokens, logs it, and tells every server. */
export function changeTeam<Result>(
  context: Context,
  entry: TeamAction,
  work: (tables: Tables) => Promise<Result>,
): Promise<Result> {
  const { db, changes } = context.control;
  const subjectKind = entry.action.slice(0, entry.action.indexOf("."));
  return withActivity(context, { ...entry, subjectKind }, async () => {
    const result = await inTeamTransaction(db, work);
    changes.announce("team");
    return result;
  });
}
