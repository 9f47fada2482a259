import type { Decision } from "@turngate/core/kernel/decision";
import type { Sql } from "../connection/database.ts";
import { Parameters } from "../connection/parameters.ts";
import { selectDecisions } from "../ledger/decision-store.ts";
import { decisionConditions, type Selection } from "./filter.ts";

export interface Head {
  goalId: string;
  /** Goals are numbered from 0 with no gaps. */
  number: number;
  sequence: number;
}

export async function readHeads(sql: Sql): Promise<Head[]> {
  const statement = `SELECT id AS "goalId", number, sequence FROM goal ORDER BY number`;
  return (await sql.query<Head>(statement)).rows;
}

export interface Span {
  goalId: string;
  after: number;
  through: number;
}

export function findInSpan(sql: Sql, selection: Selection, span: Span): Promise<Decision[]> {
  const parameters = new Parameters();
  const rest = `FROM decision d WHERE "goalId" = ${parameters.add(span.goalId)}
    AND sequence > ${parameters.add(span.after)} AND sequence <= ${parameters.add(span.through)}
    AND ${decisionConditions(selection, parameters)} ORDER BY sequence`;
  return selectDecisions(sql, rest, parameters.values);
}
