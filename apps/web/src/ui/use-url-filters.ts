import {
  type Nullable,
  type Options,
  type UseQueryStatesKeysMap,
  useQueryStates,
  type Values,
} from "nuqs";
import { useRef } from "react";

const settleMs = 1_000;

type Change<Parameters extends UseQueryStatesKeysMap> = Partial<Nullable<Values<Parameters>>>;

export type UrlFilters<Parameters extends UseQueryStatesKeysMap> = [
  chosen: Values<Parameters>,
  /** `null` clears them all. */
  choose: (change: Change<Parameters> | null, options?: Options) => void,
];

/**
 * Filters that combine, kept in the URL. Next can briefly put an older address back, and a change
 * built on that would lose the one before it. So changes in quick succession are written again
 * together.
 */
export function useUrlFilters<Parameters extends UseQueryStatesKeysMap>(
  parameters: Parameters,
): UrlFilters<Parameters> {
  const [chosen, setChosen] = useQueryStates(parameters);
  const recent = useRef({ at: 0, change: {} as Change<Parameters> });
  function choose(change: Change<Parameters> | null, options?: Options): void {
    const earlier = Date.now() - recent.current.at < settleMs ? recent.current.change : {};
    const latest =
      change ?? Object.fromEntries(Object.keys(parameters).map((name) => [name, null]));
    recent.current = { at: Date.now(), change: { ...earlier, ...latest } as Change<Parameters> };
    void setChosen(recent.current.change, options);
  }
  return [chosen, choose];
}
