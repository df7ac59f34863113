import { lazily } from '../../base/maps.js';
import { type CompiledStory, isWaiting } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { GameSummaries } from '../minigames/summary.js';
import { winning } from '../proof/aim.js';
import type { Ledger, Prover } from '../proof/ledger.js';
import { type ExtraReads, type Liveness, livenessOnDemand } from '../reduce/liveness.js';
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
export const STATES_AT_FIRST = 20_000;
/** A story of more nodes is seldom small, so the first search waits until the others have had a turn. */
const LONG_STORY = 3000;
const STATES_AT_SECOND = 400_000;
const THOROUGH = 10;

const EFFORT = 50_000_000;
const EFFORT_A_NODE = 2000;
/** Shares of the effort: for the symbolic method's first turn, and for each scout. */
const [FIRST_SHARE, PIONEER_SHARE, DOOM_SHARE] = [1 / 16, 1 / 5, 1 / 4];
/** For a story that the search went all through, but for the answers and results that it could only sample. */
const SMALL_SHARE = 1 / 16;
const QUICK_SHARE = 1 / 100;

export function effortFor(
  story: CompiledStory,
  { maxStates = 0, isQuick, effort, onProgress }: Strategy,
  factor = 1,
): Effort {
  const scale = isQuick ? QUICK_SHARE : factor * Math.max(1, maxStates / DEFAULT_MAX_STATES);
  return new Effort(effort ?? scale * (EFFORT + EFFORT_A_NODE * story.nodes.length), onProgress);
}

/** A variable that excuses must be known at every question, to ask what would have been had it kept its value. */
function readsForExcuses({ story, wins }: Ledger): ExtraReads {
  const reads = wins ? story.mayDoom.flat().map(({ index }) => ({ slot: index, use: 'shift' }) as const) : [];
  return (node) => (reads.length > 0 && isWaiting(node) ? reads : undefined);
}

/** The provers, with what they share. */
class Provers {
  private readonly liveness: Liveness;
  private readonly games: GameSummaries;
  private readonly maxStates: number;
  private latest: Search | undefined;
  private estimate: number | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly strategy: Strategy,
  ) {
    this.maxStates = strategy.maxStates ?? DEFAULT_MAX_STATES;
    this.liveness = strategy.liveness ?? livenessOnDemand(ledger.story, readsForExcuses(ledger));
    this.games = GameSummaries.forProof(this.liveness, new Budget(this.maxStates));
  }

  private searching(states: number): Prover {
    const { liveness, games, strategy } = this;
    return (ledger) => {
      const maxStates = Math.min(states, this.maxStates);
      this.latest = new Search(ledger.story, { maxStates, liveness, games, onProgress: strategy.onProgress });
      recordSearch(this.latest, ledger);
    };
  }

  private *firstSearch(): Generator<Prover> {
    if (!this.latest && this.strategy.method !== 'symbolic') yield this.searching(STATES_AT_FIRST);
  }

  private mayFit(states: number): boolean {
    this.estimate ??= estimateStates(this.ledger.story, this.liveness);
    return this.estimate <= Math.min(states, this.maxStates);
  }

  /** A longer search, if the last fell short and this one may not. */
  private *searchingOn(states: number): Generator<Prover> {
    const { latest } = this;
    if (latest?.isOverBudget && latest.budget.states < Math.min(states, this.maxStates) && this.mayFit(states))
      yield this.searching(states);
  }

  private *byTurns(): Generator<Prover> {
    const { ledger, liveness, games, strategy } = this;
    const { story, wins } = ledger;
    const scout = new Scout(ledger, new Sampler(story, liveness));
    const effort = effortFor(story, strategy, this.latest?.isOverBudget === false ? SMALL_SHARE : 1);
    const shop = lazily(() => new Workshop(story, liveness, games, effort));
    const symbolic = lazily(() => new SymbolicProver(shop(), ledger, scout));
    yield () => scout.roam();
    if (ledger.openTargets.length > 0) yield () => followWalkthroughs(strategy.walkthroughs?.() ?? [], ledger);
    if (!strategy.isQuick && ledger.openTargets.length > 0)
      yield () => seekTargets(new Pioneer(story, liveness, games, true), ledger, effort.left * PIONEER_SHARE);
    yield () => symbolic().run(effort.left * (strategy.isQuick ? 1 : FIRST_SHARE));
    if (strategy.isQuick) return;
    if (!ledger.isSettled || ledger.findings.length > 0) yield* this.firstSearch();
    // It would also give shorter paths, and the findings that the others leave unlisted.
    if (!ledger.isSettled || ledger.findings.length > 0) yield* this.searchingOn(STATES_AT_SECOND);
    if (wins && !ledger.covered.has('winnable')) {
      const dooms = new DoomScout(new Pioneer(story, liveness, games, false), winning(ledger, wins), shop(), ledger);
      yield () => effort.within(effort.left * DOOM_SHARE, () => dooms.run());
    }
    // Once all is settled, it can only add findings.
    yield () => symbolic().run(effort.left * (ledger.isSettled ? FIRST_SHARE : 1));
    if (!ledger.isSettled) yield () => scout.roam(THOROUGH);
    if (!ledger.isSettled) yield* this.searchingOn(this.maxStates);
  }

  *inOrder(): Generator<Prover> {
    const { method, isQuick } = this.strategy;
    if (method === 'search') yield this.searching(this.maxStates);
    else if (this.ledger.story.nodes.length <= LONG_STORY) yield* this.firstSearch();
    if (method !== 'search') yield* this.byTurns();
    const { latest, ledger } = this;
    if (latest && !ledger.isSettled && !isQuick)
      ledger.doubts = doubtsOf(latest, latest.budget.states === this.maxStates);
  }
}

/** The provers to run, in order. Each is chosen once those before it have had their turn. */
export function proversFor(ledger: Ledger, strategy: Strategy): Generator<Prover> {
  return new Provers(ledger, strategy).inOrder();
}
