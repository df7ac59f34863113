import { type CompiledStory, isWaiting } from '../../story/model.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { GameSummaries } from '../minigames/summary.js';
import type { Ledger, Prover } from '../proof/ledger.js';
import { analyseLiveness, type ExtraReads, type Liveness } from '../reduce/liveness.js';
import { Sampler } from '../reduce/samples.js';
import { Scout } from '../scout/scout.js';
import { doubtsOf } from '../search/doubts.js';
import { estimateStates } from '../search/estimate.js';
import { recordSearch } from '../search/prover.js';
import { Search, type SearchOptions } from '../search/search.js';
import { Effort } from '../symbolic/effort.js';
import { SymbolicProver } from '../symbolic/prover.js';
import { Workshop } from '../symbolic/workshop.js';

export interface Strategy extends Pick<SearchOptions, 'maxStates' | 'liveness' | 'onProgress'> {
  /** `search` is the explicit search alone, and `symbolic` everything but it. Default: both. */
  readonly method?: 'search' | 'symbolic' | undefined;
  /** Spends only a moment, and leaves open whatever takes longer. */
  readonly isQuick?: boolean;
  /** For the symbolic method. Default: in step with the story's size and `maxStates`. */
  readonly effort?: number;
}

/** Enough for a small story, whose findings then all come with shortest paths. */
const STATES_AT_FIRST = 20_000;
/** For a shorter path to what has been found, and for findings that the others leave unlisted. */
const STATES_FOR_BETTER_FINDINGS = 400_000;

const EFFORT = 25_000_000;
const EFFORT_A_NODE = 2000;
const EFFORT_FOR_WINNABLE = 2;
/** For a story that the search went all through, but for the answers and results that it could only sample. */
const SMALL_SHARE = 1 / 8;
const QUICK_SHARE = 1 / 30;

export function effortFor(story: CompiledStory, { maxStates = 0, isQuick, effort }: Strategy, factor = 1): Effort {
  const scale = isQuick ? QUICK_SHARE : factor * Math.max(1, maxStates / DEFAULT_MAX_STATES);
  return new Effort(effort ?? scale * (EFFORT + EFFORT_A_NODE * story.nodes.length));
}

/** A variable that excuses must be known at every question, to ask what would have been had it kept its value. */
function readsForExcuses({ story, wins }: Ledger): ExtraReads {
  const reads = wins ? story.mayDoom.map(({ index }) => ({ slot: index, use: 'shift' }) as const) : [];
  return (node) => (reads.length > 0 && isWaiting(node) ? reads : undefined);
}

/** The provers to run, in order. Each is chosen once those before it have had their turn. */
export function* proversFor(ledger: Ledger, strategy: Strategy): Generator<Prover> {
  const { story } = ledger;
  const { method, maxStates = DEFAULT_MAX_STATES, onProgress, isQuick } = strategy;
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

  if (method === 'search') {
    yield searching(maxStates);
    yield explaining(true);
    return;
  }
  if (method !== 'symbolic') yield searching(STATES_AT_FIRST);
  const scout = new Scout(ledger, new Sampler(story, liveness));
  yield () => scout.roam();
  const isSmall = latest?.isOverBudget === false;
  const effort = effortFor(story, strategy, (ledger.wins ? EFFORT_FOR_WINNABLE : 1) * (isSmall ? SMALL_SHARE : 1));
  yield () => new SymbolicProver(new Workshop(story, liveness, games, effort), ledger, scout).run();
  if (isQuick) return;
  if (!ledger.isSettled) yield () => scout.roam(10);
  if (!latest?.isOverBudget || (ledger.isSettled && ledger.findings.length === 0)) {
    if (!ledger.isSettled) yield explaining(true);
    return;
  }
  const isWithinReach = !ledger.isSettled && estimateStates(story, liveness) <= maxStates;
  if (maxStates > STATES_AT_FIRST && (isWithinReach || ledger.findings.length > 0))
    yield searching(isWithinReach ? maxStates : STATES_FOR_BETTER_FINDINGS);
  if (!ledger.isSettled) yield explaining(isWithinReach);
}
