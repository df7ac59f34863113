import type { CompiledStory } from '../../story/model.js';
import { Search, type SearchOptions } from '../search/search.js';
import { FaultFinder } from './faults.js';
import { type Finding, problemKey } from './finding.js';
import { shortfalls } from './incomplete.js';
import { probe } from './probe.js';
import { deadChoices, unreachedScenes } from './unreached.js';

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
