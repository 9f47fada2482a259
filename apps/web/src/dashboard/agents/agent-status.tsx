import type { AgentStatus } from "@turngate/core/access/actor";
import { Ban, CircleCheck, CirclePause } from "lucide-react";
import type { ReactNode } from "react";
import { type BadgeLook, StatusBadge } from "../../ui/badge.tsx";

export const agentStatusLooks: Record<AgentStatus, BadgeLook> = {
  active: { tone: "good", icon: CircleCheck, word: "Active" },
  suspended: { tone: "warn", icon: CirclePause, word: "Suspended" },
  revoked: { tone: "neutral", icon: Ban, word: "Revoked" },
};

export function AgentStatusBadge({ status }: { status: AgentStatus }): ReactNode {
  return <StatusBadge {...agentStatusLooks[status]} />;
}
