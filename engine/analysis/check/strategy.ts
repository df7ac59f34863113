import { lazily } from '../../base/maps.js';
import { type CompiledStory, isWaiting } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { GameSummaries } from '../minigames/summary.js';
import { winning } from '../proof/aim.js';
import type { Ledger, Prover } from '../proof/ledger.js';
import { analyseLiveness, type ExtraReads, type Liveness } from '../reduce/liveness.js';
import { Sampler } from '../reduce/samples.js';
import { DoomScout } from '../scout/dooms.js';
import { Pioneer } from '../scout/pioneer.js';
import { Scout } from '../scout/scout.js';
import { followWalkthroughs, seekTargets } from '../scout/targets.js';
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
  /** The story's walkthroughs. They are asked for only if random play leaves something unreached. */
  readonly walkthroughs?: () => readonly Walkthrough[];
}

/** Enough for a small story, whose findings then all come with shortest paths. */
const STATES_AT_FIRST = 20_000;
/** For a shorter path to what has been found, and for findings that the others leave unlisted. */
const STATES_FOR_BETTER_FINDINGS = 400_000;
/** The estimate of a story's states is a low one, and better findings are not worth a search that fails. */
const CAUTION = 10;

const EFFORT = 25_000_000;
const EFFORT_A_NODE = 2000;
/** Shares of the effort: for the symbolic method's first turn, and then for the scouts, before its second. */
const [FIRST_SHARE, PIONEER_SHARE, DOOM_SHARE] = [1 / 20, 1 / 3, 1 / 2];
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
  const { method, maxStates = DEFAULT_MAX_STATES, onProgress, isQuick, walkthroughs } = strategy;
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
  if (walkthroughs && ledger.openTargets.length > 0) yield () => followWalkthroughs(walkthroughs(), ledger);
  const isSmall = latest?.isOverBudget === false;
  const effort = effortFor(story, strategy, isSmall ? SMALL_SHARE : 1);
  const shop = lazily(() => new Workshop(story, liveness, games, effort));
  const symbolic = lazily(() => new SymbolicProver(shop(), ledger, scout));
  const { wins } = ledger;
  yield () => symbolic().run(effort.left * FIRST_SHARE);
  if (!isQuick && ledger.openTargets.length > 0)
    yield () => seekTargets(new Pioneer(story, liveness, games, true), ledger, effort.left * PIONEER_SHARE);
  if (!isQuick && wins && ledger.verdictOn('winnable') === 'open') {
    const dooms = new DoomScout(new Pioneer(story, liveness, games, false), winning(ledger, wins), shop(), ledger);
    yield () => effort.within(effort.left * DOOM_SHARE, () => dooms.run());
  }
  // Once all is settled, it could only add findings.
  yield () => symbolic().run(ledger.isSettled ? effort.left * FIRST_SHARE : effort.left);
  if (isQuick) return;
  if (!ledger.isSettled) yield () => scout.roam(10);
  if (!latest?.isOverBudget || (ledger.isSettled && ledger.findings.length === 0)) {
    if (!ledger.isSettled) yield explaining(true);
    return;
  }
  const most = ledger.isSettled ? Math.min(maxStates, STATES_FOR_BETTER_FINDINGS) : maxStates;
  const isWithinReach = estimateStates(story, liveness) <= (ledger.isSettled ? most / CAUTION : most);
  if (most > STATES_AT_FIRST && isWithinReach) yield searching(most);
  if (!ledger.isSettled) yield explaining(isWithinReach);
}
