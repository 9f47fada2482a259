"use client";

import type { ReactNode } from "react";
import { Page, PageHeader } from "../../ui/page.tsx";
import { Loaded, LoadingState } from "../../ui/states.tsx";
import { useAll } from "../api/use-all.ts";
import { BeingRefused } from "./being-refused.tsx";
import { NeedsYou } from "./needs-you.tsx";
import { NextQuotas } from "./next-quotas.tsx";

export function OverviewPage(): ReactNode {
  const goals = useAll("goal");
  return (
    <Page>
      <PageHeader title="Overview" />
      <Loaded query={goals} fallback={<LoadingState rows={6} />}>
        {(items) => (
          <>
            <NeedsYou />
            <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
              <BeingRefused />
              <NextQuotas goals={items} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
