"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Hand, Paperclip, Plus } from "lucide-react";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/format.ts";
import { RowButton } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { byCursor, Paged } from "../../ui/paged.tsx";
import { Time } from "../../ui/time.tsx";
import { toneText } from "../../ui/tone.ts";
import { useDialog } from "../../ui/use-dialog.tsx";
import { useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";
import { useOpenGates } from "./gates.tsx";
import { fullestFirst, type GoalProps, type Todo } from "./goal.ts";
import { NewTodoDialog } from "./new-todo-dialog.tsx";
import { TodoPanel, todoLooks } from "./todo-panel.tsx";
import { QuotaCards } from "./usage-tab.tsx";

const whenEmpty: Record<Todo["status"], string> = {
  open: "Add a todo, and an agent can claim it.",
  claimed: "No agent holds a claim.",
  completed: "Nothing is completed yet.",
  cancelled: "Nothing is cancelled.",
};

function TodoCard({ todo, gated }: { todo: Todo; gated: boolean }): ReactNode {
  const [openId, open] = useQueryState("todo");
  const { id, title, owner, claimedBy, claimedUntil, evidenceCount, createdAt } = todo;
  return (
    <li
      className={clsx(
        "relative space-y-1.5 rounded-lg border bg-raised px-3 py-2.5 shadow-control",
        id === openId ? "border-accent" : "hover:border-line-strong",
      )}
    >
      <RowButton className="block w-full font-medium" onClick={() => open(id)}>
        <span className="line-clamp-3">{title}</span>
      </RowButton>
      <div className="flex h-5 items-center gap-2 text-muted text-xs">
        <span className="min-w-0 flex-1 truncate">
          {claimedUntil ? (
            <>
              {claimedBy} · ends <Time at={claimedUntil} relative />
            </>
          ) : (
            <>
              {owner && `${owner} · `}
              <Time at={createdAt} relative />
            </>
          )}
        </span>
        {evidenceCount > 0 && (
          <span className="flex items-center gap-0.5">
            <Paperclip className="size-3" />
            <span aria-hidden>{evidenceCount}</span>
            <span className="sr-only">{countOf(evidenceCount, "piece")} of evidence</span>
          </span>
        )}
        {gated && (
          <Badge tone="warn" icon={Hand}>
            Gated
          </Badge>
        )}
      </div>
    </li>
  );
}

function TodoColumn({ goalId, status }: { goalId: string; status: Todo["status"] }): ReactNode {
  const todos = useInfiniteQuery(
    useTRPC().todo.list.infiniteQueryOptions({ goalId, status, limit: 20 }, byCursor),
  );
  const gated = new Set(useOpenGates(goalId).map(({ todoId }) => todoId));
  const { word, tone, icon: Icon } = todoLooks[status];
  const count = todos.data?.pages.flatMap(({ items }) => items).length;
  return (
    <section aria-label={`${word} todos`} className="min-w-0 rounded-xl bg-sunken p-1.5">
      <h3 className="flex items-center gap-1.5 px-2 pt-1 pb-2 font-medium">
        <Icon className={clsx("size-3.5", toneText[tone])} />
        {word}
        <span className="font-normal text-muted tabular-nums">
          {count}
          {todos.hasNextPage && "+"}
        </span>
      </h3>
      <Paged query={todos} empty={<p className="px-2 pb-2 text-muted">{whenEmpty[status]}</p>}>
        {(items) => (
          <ul className="space-y-1.5">
            {items.map((todo) => (
              <TodoCard key={todo.id} todo={todo} gated={gated.has(todo.id)} />
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

export function TodoBoard({ goal }: GoalProps): ReactNode {
  const [openId, open] = useQueryState("todo");
  const dialog = useDialog();
  return (
    <>
      {goal.quotas.length > 0 && <QuotaCards quotas={fullestFirst(goal).slice(0, 3)} />}
      <Section
        title="Board"
        actions={
          <Button
            size="sm"
            icon={Plus}
            disabledReason={useMissingRole("reviewer")}
            onClick={() => dialog.open(NewTodoDialog, { goalId: goal.id })}
          >
            New todo
          </Button>
        }
      >
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:min-h-72 xl:grid-cols-4">
          {(Object.keys(todoLooks) as Todo["status"][]).map((status) => (
            <TodoColumn key={status} goalId={goal.id} status={status} />
          ))}
        </div>
      </Section>
      {openId && <TodoPanel goalId={goal.id} todoId={openId} onClose={() => open(null)} />}
      {dialog.element}
    </>
  );
}
