"use client";

import type { TimelineFilter } from "@turngate/core/timeline/filter";
import clsx from "clsx";
import { Download, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { Page, PageHeader } from "../../ui/page.tsx";
import { Segmented } from "../../ui/tabs.tsx";
import { useOpenDecision } from "../decisions/decision-link.tsx";
import { DecisionPanel } from "../decisions/decision-panel.tsx";
import { DecisionFeed } from "./feed/decision-feed.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { GroupList } from "./groups/group-list.tsx";
import { HistogramCard } from "./histogram/histogram-card.tsx";
import { RangeMenu } from "./range-menu.tsx";
import { useFilters } from "./use-filters.ts";

function ExportMenu({ selection }: { selection: TimelineFilter }): ReactNode {
  function download(format: string): void {
    const fields = Object.entries({ ...selection, format }).filter(([, value]) => value);
    location.assign(`/export/decisions?${new URLSearchParams(fields)}`);
  }
  return (
    <Menu trigger={<Button icon={Download}>Export</Button>}>
      <MenuItem onSelect={() => download("csv")}>CSV</MenuItem>
      <MenuItem onSelect={() => download("jsonl")}>JSON Lines</MenuItem>
    </Menu>
  );
}

export function TimelinePage(): ReactNode {
  const filters = useFilters();
  const { chosen, choose, selection } = filters;
  const [openId, open] = useOpenDecision();
  return (
    // On a wide screen the page makes room for the panel, so that the list stays whole beside it.
    <div className={clsx(openId && "min-[85rem]:pr-144")}>
      <Page wide>
        <PageHeader
          title="Timeline"
          actions={
            <>
              <Segmented
                label="View"
                options={[
                  { value: "decisions", label: "Decisions" },
                  { value: "groups", label: "Groups" },
                ]}
                value={chosen.view}
                onChange={(view) => choose({ view })}
              />
              <ExportMenu selection={selection} />
            </>
          }
        />
        <div className="-mt-2 flex flex-col gap-3">
          <FilterBar filters={filters} />
          <HistogramCard
            selection={selection}
            // Pushed, so that Back undoes a zoom.
            onZoom={(range) => choose(range, { history: "push" })}
            actions={
              <>
                {(chosen.from || chosen.to) && (
                  <Button
                    size="sm"
                    icon={ZoomOut}
                    aria-label="Zoom out"
                    onClick={() => choose({ from: null, to: null })}
                  />
                )}
                <RangeMenu filters={filters} />
              </>
            }
          />
          {chosen.view === "groups" ? (
            <GroupList filters={filters} />
          ) : (
            <DecisionFeed filters={filters} />
          )}
        </div>
      </Page>
      {openId && <DecisionPanel id={openId} onClose={() => open(null)} />}
    </div>
  );
}
