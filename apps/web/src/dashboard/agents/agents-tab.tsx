"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { RowLink } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { byCursor, Paged } from "../../ui/paged.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { useTRPC } from "../api/trpc.ts";
import type { ItemOf } from "../api/use-all.ts";
import { linkTo } from "../frame/links.ts";
import { useMissingRole } from "../session/person.tsx";
import { LastUsed } from "../team/expiry-field.tsx";
import { AgentStatusBadge } from "./agent-status.tsx";
import { CreateAgentDialog } from "./create-agent-dialog.tsx";

const columns: Column<ItemOf<"agent">>[] = [
  {
    header: "Agent",
    cell: ({ id }) => (
      <div className="flex items-center gap-2.5">
        <Avatar kind="agent" name={id} />
        <RowLink href={linkTo.agent(id)} className="truncate font-medium">
          {id}
        </RowLink>
      </div>
    ),
  },
  { header: "Owner", from: "sm", cell: ({ ownerId }) => ownerId },
  {
    header: "Default goal",
    className: "w-44",
    from: "xl",
    cell: ({ defaultGoalId }) => defaultGoalId ?? <span className="text-muted">None</span>,
  },
  {
    header: "Last seen",
    className: "w-32",
    from: "lg",
    cell: ({ token }) => token && <LastUsed at={token.lastUsedAt} />,
  },
  {
    header: "Status",
    className: "w-31",
    cell: ({ status }) => <AgentStatusBadge status={status} />,
  },
];

export function AgentsTab(): ReactNode {
  const agents = useInfiniteQuery(useTRPC().agent.list.infiniteQueryOptions({}, byCursor));
  const notAdmin = useMissingRole("admin");
  const dialog = useDialog();
  return (
    <Section
      title="Agents"
      description="Each has its own token, and may do only what a goal's policy grants it."
      actions={
        <Button
          variant="primary"
          icon={Plus}
          disabledReason={notAdmin}
          onClick={() => dialog.open(CreateAgentDialog, {})}
        >
          New agent
        </Button>
      }
    >
      <Paged
        query={agents}
        empty={
          <EmptyState icon={Bot} title="No agents yet">
            Create one to get its token, with settings to paste into Claude Code, Codex or Cursor.
          </EmptyState>
        }
      >
        {(items) => <Table label="Agents" items={items} keyOf={({ id }) => id} columns={columns} />}
      </Paged>
      {dialog.element}
    </Section>
  );
}
