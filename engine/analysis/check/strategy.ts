import { isWaiting } from '../../story/model.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { GameSummaries } from '../minigames/summary.js';
import type { Ledger, Prover } from '../proof/ledger.js';
import { analyseLiveness, type ExtraReads, type Liveness } from '../reduce/liveness.js';
import { doubtsOf } from '../search/doubts.js';
import { recordSearch } from '../search/prover.js';
import { Search, type SearchOptions } from '../search/search.js';

export interface Strategy extends Pick<SearchOptions, 'maxStates' | 'liveness' | 'onProgress'> {
  /** `search` is the explicit search alone, and `symbolic` everything but it. Default: both. */
  readonly method?: 'search' | 'symbolic' | undefined;
  /** Spends only a moment, and leaves open whatever takes longer. */
  readonly isQuick?: boolean;
}

/** A variable that excuses must be known at every question, to ask what would have been had it kept its value. */
function readsForExcuses({ story, wins }: Ledger): ExtraReads {
  const reads = wins ? story.mayDoom.map(({ index }) => ({ slot: index, use: 'shift' }) as const) : [];
  return (node) => (reads.length > 0 && isWaiting(node) ? reads : undefined);
}

/** The provers to run, in order. Each is chosen once those before it have had their turn. */
export function* proversFor(ledger: Ledger, strategy: Strategy): Generator<Prover> {
  const { story } = ledger;
  const { maxStates = DEFAULT_MAX_STATES, onProgress } = strategy;
  const liveness: Liveness = strategy.liveness ?? analyseLiveness(story, readsForExcuses(ledger));
  const games = new GameSummaries(liveness, new Budget(maxStates), { trustsDeclaredEnds: true, keepsPositions: false });
  let latest: Search | undefined;
  const searching =
    (states: number): Prover =>
    () => {
      latest = new Search(story, { maxStates: Math.min(states, maxStates), liveness, games, onProgress });
      recordSearch(latest, ledger);
    };
  const explaining =
    (isWithinReach: boolean): Prover =>
    () => {
      ledger.doubts = latest ? doubtsOf(latest, isWithinReach) : [];
    };

  yield searching(maxStates);
  yield explaining(true);
}
