import { CircleAlert, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "../../../ui/avatar.tsx";
import { Badge } from "../../../ui/badge.tsx";
import { Row } from "../../../ui/list.tsx";
import { Time } from "../../../ui/time.tsx";
import type { Outputs } from "../../api/trpc.ts";

type Activity = Outputs["activity"]["list"]["items"][number];

export function ActivityRow({ entry }: { entry: Activity }): ReactNode {
  const { actorId, action, subjectId, outcome, summary, at } = entry;
  return (
    <Row>
      <span className="self-start pt-2">
        <Avatar kind="person" name={actorId} />
      </span>
      <div className="min-w-0 flex-1">
        <p>
          {outcome === "refused" && (
            <Badge tone="warn" icon={CircleX}>
              Refused
            </Badge>
          )}
          {outcome === "failed" && (
            <Badge tone="bad" icon={CircleAlert}>
              Failed
            </Badge>
          )}{" "}
          {summary}
        </p>
        <p className="truncate text-muted">
          {actorId} · <code className="text-xs">{action}</code>
          {outcome !== "done" && subjectId && ` · ${subjectId}`}
        </p>
      </div>
      <span className="self-start text-muted">
        <Time at={at} relative />
      </span>
    </Row>
  );
}
