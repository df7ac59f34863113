import { inSourceOrder, type Problem } from '../../base/problem.js';
import { type CompiledStory, winningEndings } from '../../story/model.js';
import type { Means } from '../portfolio/portfolio.js';
import type { Account } from '../portfolio/scheduler.js';
import type { Claims } from '../proof/claims.js';
import type { Finding } from '../proof/finding.js';
import { Ledger } from '../proof/ledger.js';
import { assumptionsOf } from './assumptions.js';
import { withCaveats } from './caveats.js';
import { incomplete } from './incomplete.js';
import { prove } from './strategy.js';
import { unreached } from './unreached.js';

export interface CheckOptions extends Means {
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
  /** Where the effort went, the most first. */
  readonly accounts: readonly Account[];
}

/** Settles what it can of the claims about a story, and reports what goes wrong in any play. */
export function explore(story: CompiledStory, options: CheckOptions = {}): Exploration {
  const ledger = new Ledger(story, story.winnable ?? (options.winnable ? winningEndings(story.scenes) : undefined));
  const proof = prove(ledger, options);
  const { accounts } = proof;
  const { claims, isSettled: exhaustive, states, hasSeenEveryState } = ledger;
  const findings = [...ledger.findings, ...unreached(ledger, accounts), ...incomplete(ledger, proof)];
  const assumptions = assumptionsOf(story);
  return withCaveats(
    { claims, exhaustive, assumptions, states, hasSeenEveryState, findings, accounts },
    ledger,
    options,
  );
}

/** What was found in the files and in play, as one list. */
export function allProblems(fromLoading: readonly Problem[], explored: Exploration | undefined): Problem[] {
  const inPlay = (explored?.findings ?? []).map(({ problem }) => problem);
  // What play shows of a line says more than the warning about it.
  const isShown = ({ code, file, line }: Problem): boolean =>
    inPlay.some(
      (one) => one.file === file && one.line === line && one.code === (code === 'faulty-line' ? 'runtime-error' : code),
    );
  return inSourceOrder([...fromLoading.filter((problem) => !isShown(problem)), ...inPlay]);
}
