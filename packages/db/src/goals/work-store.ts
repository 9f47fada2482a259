import type { Evidence, Gate, Todo } from "@turngate/core/kernel/entities";
import type { Sql } from "../connection/database.ts";
import { allOf, Parameters } from "../connection/parameters.ts";
import { type Row, toEvidence, toGate, toTodo } from "../ledger/rows.ts";

interface Range {
  goalId: string;
  /** A `createdSequence`; the list runs from the newest down. */
  before?: number;
  limit: number;
}

async function selectNewest<Entity>(
  sql: Sql,
  table: string,
  { goalId, before, limit }: Range,
  filter: (parameters: Parameters) => (string | undefined | false)[],
): Promise<Row<Entity>[]> {
  const parameters = new Parameters();
  const where = allOf([
    `"goalId" = ${parameters.add(goalId)}`,
    before !== undefined && `"createdSequence" < ${parameters.add(before)}`,
    ...filter(parameters),
  ]);
  const { rows } = await sql.query(
    `SELECT * FROM ${table} WHERE ${where} ORDER BY "createdSequence" DESC LIMIT ${parameters.add(limit)}`,
    parameters.values,
  );
  return rows;
}

export const todoStatuses = ["open", "claimed", "completed", "cancelled"] as const;
export type TodoStatus = (typeof todoStatuses)[number];

export async function findTodos(
  sql: Sql,
  query: Range & { status?: TodoStatus; owner?: string; ids?: string[]; now: string },
): Promise<Todo[]> {
  const { status, owner, ids, now } = query;
  const rows = await selectNewest<Todo>(sql, "todo", query, (parameters) => [
    status && `status = ${parameters.add(status === "claimed" ? "open" : status)}`,
    status === "claimed" && `"claimedUntil" > ${parameters.add(now)}`,
    status === "open" && `("claimedUntil" IS NULL OR "claimedUntil" <= ${parameters.add(now)})`,
    owner && `owner = ${parameters.add(owner)}`,
    ids && `id = ANY(${parameters.add(ids)})`,
  ]);
  return rows.map(toTodo);
}

export async function findGates(
  sql: Sql,
  query: Range & { status?: Gate["status"]; todoId?: string; agentId?: string },
): Promise<Gate[]> {
  const { status, todoId, agentId } = query;
  const rows = await selectNewest<Gate>(sql, "gate", query, (parameters) => [
    status && `status = ${parameters.add(status)}`,
    todoId && `"todoId" = ${parameters.add(todoId)}`,
    agentId && `"agentId" = ${parameters.add(agentId)}`,
  ]);
  return rows.map(toGate);
}

export async function findEvidence(
  sql: Sql,
  query: Range & { todoId?: string },
): Promise<Evidence[]> {
  const rows = await selectNewest<Evidence>(sql, "evidence", query, (parameters) => [
    query.todoId && `"todoId" = ${parameters.add(query.todoId)}`,
  ]);
  return rows.map(toEvidence);
}
