import type { CompiledStory } from '../../story/model.js';
import { type Finding, problemKey } from '../proof/finding.js';
import { deadChoices, unreachedScenes } from '../proof/targets.js';
import { probe } from '../scout.js';
import { shortfalls } from '../search/doubts.js';
import { FaultFinder } from '../search/faults.js';
import { Search, type SearchOptions } from '../search/search.js';

export interface Exploration {
  /** True only when every reachable state was covered. */
  readonly exhaustive: boolean;
  readonly states: number;
  readonly findings: readonly Finding[];
}

/** Explores every state that play can reach, and reports what goes wrong in any. */
export function explore(
  story: CompiledStory,
  options: Pick<SearchOptions, 'maxStates' | 'reduces' | 'onProgress'> = {},
): Exploration {
  const search = new Search(story, options);
  const faults = new FaultFinder(search).findAll();
  const deeper = search.isExhaustive ? [] : probe(search, new Set(faults.map(({ problem }) => problemKey(problem))));
  const others = [...unreachedScenes(search), ...deadChoices(search), ...shortfalls(search)].map((problem) => ({
    problem,
  }));
  const findings = new Map<string, Finding>();
  for (const finding of [...faults, ...deeper, ...others]) {
    if (!findings.has(problemKey(finding.problem))) findings.set(problemKey(finding.problem), finding);
  }
  return {
    exhaustive: search.isExhaustive,
    states: Math.min(search.size, search.budget.states),
    findings: [...findings.values()],
  };
}
