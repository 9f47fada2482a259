import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Blocks, Bot, type LucideIcon, Target, Zap } from "lucide-react";
import { useDebounced } from "../../ui/use-debounced.ts";
import { useTRPC } from "../api/trpc.ts";
import { useAll } from "../api/use-all.ts";
import { linkTo } from "../frame/links.ts";
import { pageGroups, teamTabLinks } from "../frame/pages.ts";

export interface Destination {
  href: string;
  label: string;
  detail?: string;
  icon: LucideIcon;
}

interface Found {
  groups: { heading: string; destinations: Destination[] }[];
  /** The groups are not yet those of what was typed. */
  searching: boolean;
  error: { message: string } | null;
}

const perGroup = 7;

/** Ignores case, accents and character width. */
const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those that hold every word, the very name or id first, then names that begin with the first word. */
function matching(query: string, destinations: Destination[]): Destination[] {
  const words = fold(query).trim().split(/\s+/);
  function rank({ label, detail = "" }: Destination): number {
    if ([label, detail].some((name) => fold(name) === words.join(" "))) return 0;
    return fold(label).startsWith(words[0] ?? "") ? 1 : 2;
  }
  return destinations
    .filter(({ label, detail = "" }) =>
      words.every((word) => fold(`${label} ${detail}`).includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, perGroup);
}

export function useDestinations(query: string): Found {
  const goals = useAll("goal");
  const agents = useAll("agent");
  const extensions = useAll("extension");
  // The catalog can be large, so the server searches it.
  const asked = useDebounced(query, 80);
  const capabilities = useQuery(
    useTRPC().capability.list.queryOptions(
      { query: asked, includeInternal: true, limit: perGroup },
      { placeholderData: keepPreviousData },
    ),
  );
  const lagging = asked !== query || capabilities.isPlaceholderData;

  const foundCapabilities = (capabilities.data?.items ?? []).map(({ id, title }) => ({
    href: linkTo.capability(id),
    label: title,
    detail: id,
    icon: Zap,
  }));
  const local: Record<string, Destination[] | undefined> = {
    Pages: [...pageGroups.flatMap(({ pages }) => pages), ...teamTabLinks],
    Goals: goals.data?.map(({ id, title }) => ({
      href: linkTo.goal(id),
      label: title,
      detail: id,
      icon: Target,
    })),
    Agents: agents.data?.map(({ id, ownerId }) => ({
      href: linkTo.agent(id),
      label: id,
      detail: ownerId,
      icon: Bot,
    })),
    Extensions: extensions.data?.map(({ id, version }) => ({
      href: linkTo.extension(id),
      label: id,
      detail: version,
      icon: Blocks,
    })),
  };
  const groups = [
    ...Object.entries(local).map(([heading, all = []]) => ({
      heading,
      destinations: matching(query, all),
    })),
    // Until the answer comes, Enter must not open what an earlier search found.
    {
      heading: "Capabilities",
      destinations: lagging ? matching(query, foundCapabilities) : foundCapabilities,
    },
  ];

  const queries = [goals, agents, extensions, capabilities];
  return {
    groups: groups.filter(({ destinations }) => destinations.length > 0),
    searching: lagging || queries.some(({ isPending }) => isPending),
    error: queries.find(({ error }) => error)?.error ?? null,
  };
}
