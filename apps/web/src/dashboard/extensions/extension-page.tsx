"use client";

import { useQuery } from "@tanstack/react-query";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { CodeBlock } from "../../ui/code.tsx";
import { asWords } from "../../ui/format.ts";
import { Page, PageHeader } from "../../ui/page.tsx";
import { Loaded, LoadingPage } from "../../ui/states.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useTRPC } from "../api/trpc.ts";
import { NotReadyNotice, ReadinessBadge } from "../capabilities/readiness.tsx";
import type { ExtensionProps } from "./extension.ts";
import { LifecycleActions } from "./lifecycle-actions.tsx";
import { OverviewTab } from "./overview-tab.tsx";
import { UnsandboxedBadge } from "./permissions.tsx";
import { RevisionsTab } from "./revisions-tab.tsx";
import { RunsTab } from "./runs-tab.tsx";

function ManifestTab({ extension }: ExtensionProps): ReactNode {
  return (
    <CodeBlock label="manifest" whole>
      {extension.manifestText}
    </CodeBlock>
  );
}

const tabs = {
  overview: OverviewTab,
  runs: RunsTab,
  revisions: RevisionsTab,
  manifest: ManifestTab,
};
const tabNames = Object.keys(tabs) as (keyof typeof tabs)[];

function ExtensionDetails({ extension }: ExtensionProps): ReactNode {
  const [tab, setTab] = useQueryState(
    "tab",
    parseAsStringLiteral(tabNames).withDefault("overview"),
  );
  const { id, version, enabled, notReady, unsandboxed } = extension;
  const Tab = tabs[tab];
  return (
    <>
      <PageHeader
        parent={{ href: "/extensions", label: "Extensions" }}
        title={
          <>
            {id} <span className="font-normal text-muted">{version}</span>
          </>
        }
        badges={
          <>
            <ReadinessBadge flags={extension} />
            {unsandboxed && <UnsandboxedBadge />}
          </>
        }
        actions={<LifecycleActions extension={extension} />}
      />
      {notReady && <NotReadyNotice {...notReady} unexpected={enabled} />}
      <Tabs
        label="Extension"
        options={tabNames.map((value) => ({ value, label: asWords(value) }))}
        value={tab}
        onChange={setTab}
      >
        <Tab extension={extension} />
      </Tabs>
    </>
  );
}

export function ExtensionPage({ id }: { id: string }): ReactNode {
  const extension = useQuery(useTRPC().extension.get.queryOptions({ id }));
  return (
    <Page>
      <Loaded query={extension} fallback={<LoadingPage />}>
        {(found) => <ExtensionDetails extension={found} />}
      </Loaded>
    </Page>
  );
}
