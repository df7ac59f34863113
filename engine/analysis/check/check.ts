import { inSourceOrder, type Problem, problemAt } from '../../base/problem.js';
import { listed } from '../../base/wording.js';
import { type CompiledStory, winningEndings } from '../../story/model.js';
import type { Claims } from '../proof/claims.js';
import type { Finding } from '../proof/finding.js';
import { Ledger } from '../proof/ledger.js';
import { assumptionsOf } from './assumptions.js';
import { prove, type Strategy } from './strategy.js';
import { unreached } from './unreached.js';

export interface CheckOptions extends Strategy {
  /** Asks for `winnable` of a story that does not say so itself. */
  readonly winnable?: boolean | undefined;
}

export interface Exploration {
  readonly claims: Claims;
  /** True only when nothing is left open. */
  readonly exhaustive: boolean;
  /** What plug-ins promise of themselves, which the verdicts take on trust. */
  readonly assumptions: readonly string[];
  /** How many states the explicit search went through, and whether they were all that there are. */
  readonly states: number;
  readonly hasSeenEveryState: boolean;
  readonly findings: readonly Finding[];
}

const IN_WORDS = {
  safe: 'no play meets a fault',
  finishable: 'the story can always be finished',
  winnable: 'the story can still be won',
} as const;

const NO_SEARCH = 'The search did not run. Without --method it may settle this, or name what stands in the way.';

function incomplete(ledger: Ledger): Finding[] {
  const { claims, story } = ledger;
  const open = (['safe', 'finishable', 'winnable'] as const).filter((claim) => claims[claim] === 'open');
  if (open.length === 0) return [];
  const headline = `It is not proved ${listed(
    open.map((claim) => `that ${IN_WORDS[claim]} ("${claim}")`),
    'or',
  )}.`;
  const doubts = ledger.doubts.length > 0 ? ledger.doubts : [{ at: story.start.at, scene: undefined, text: NO_SEARCH }];
  return doubts.map(({ at, scene, text }) => ({ problem: problemAt('incomplete', at, `${headline}\n${text}`, scene) }));
}

/** Settles what it can of the claims about a story, and reports what goes wrong in any play. */
export function explore(story: CompiledStory, options: CheckOptions = {}): Exploration {
  const ledger = new Ledger(story, story.winnable ?? (options.winnable ? winningEndings(story.scenes) : undefined));
  prove(ledger, options);
  const { claims, isSettled: exhaustive, states, hasSeenEveryState } = ledger;
  const findings = [...ledger.findings, ...unreached(ledger), ...incomplete(ledger)];
  return { claims, exhaustive, assumptions: assumptionsOf(story), states, hasSeenEveryState, findings };
}

/** What was found in the files and in play, as one list. */
export function allProblems(fromLoading: readonly Problem[], explored: Exploration | undefined): Problem[] {
  return inSourceOrder([...fromLoading, ...(explored?.findings ?? []).map(({ problem }) => problem)]);
}
