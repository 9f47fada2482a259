import { emptyPolicy } from "@turngate/core/policy/policy";
import type { ReactNode } from "react";
import { ExternalLink } from "../../ui/external-link.tsx";
import { List } from "../../ui/list.tsx";
import { Section } from "../../ui/page.tsx";
import { PolicyDiff } from "../policy/policy-diff.tsx";
import { describeEffect } from "./describe-decision.ts";
import type { Explanation } from "./shown.ts";

/** What an accepted decision changed, with the things that it names. */
export function Effects({ explanation }: { explanation: Explanation }): ReactNode {
  const { decision, todos, gates, policyThen } = explanation;
  const [first] = decision.effects;
  if (!first) return null;
  const named = (id: string): string | undefined =>
    todos.find((todo) => todo.id === id)?.title ?? gates.find((gate) => gate.id === id)?.question;
  return (
    <Section level={3} title="What it changed">
      {first.kind === "policy.set" ? (
        <PolicyDiff before={policyThen?.policy ?? emptyPolicy} after={first.policy} />
      ) : (
        <List aria-label="Effects">
          {decision.effects.map((effect) => (
            <li key={`${effect.kind} ${effect.id}`} className="px-3 py-2">
              <p>{describeEffect(effect)}</p>
              <p className="whitespace-pre-wrap text-muted">
                {"summary" in effect ? effect.summary : named(effect.id)}
              </p>
              {"url" in effect && effect.url && <ExternalLink href={effect.url} />}
            </li>
          ))}
        </List>
      )}
    </Section>
  );
}
