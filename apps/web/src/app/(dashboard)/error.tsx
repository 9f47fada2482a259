"use client";

import type { ReactNode } from "react";
import { Page } from "../../ui/page.tsx";
import { ErrorState } from "../../ui/states.tsx";

export default function PageError({ error }: { error: Error }): ReactNode {
  return (
    <Page>
      <ErrorState error={error} onRetry={() => location.reload()} />
    </Page>
  );
}
