import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/states.tsx";

/** `children` are other ways to see more. */
export function NoMatch(props: { onClear(): void; children?: ReactNode }): ReactNode {
  return (
    <EmptyState
      icon={SearchX}
      title="Nothing matches"
      action={
        <>
          <Button onClick={props.onClear}>Clear filters</Button>
          {props.children}
        </>
      }
    >
      Try fewer filters, or a longer range.
    </EmptyState>
  );
}
