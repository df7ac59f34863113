import { lazily } from '../../base/maps.js';
import type { CompiledStory } from '../../story/model.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { NoveltySearch } from '../guided/novelty-search.js';
import { GameSummaries } from '../minigames/summary.js';
import { type Liveness, livenessOnDemand } from '../reduce/liveness.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { seemsTooLarge } from '../search/estimate.js';
import { Search, type SearchOptions } from '../search/search.js';
import { SymbolicContext } from '../symbolic/context.js';
import { Effort } from './effort.js';

/** Which provers may run, and for how long. */
export interface Means extends Pick<SearchOptions, 'maxStates' | 'liveness' | 'onProgress'> {
  /** `search` is the explicit search alone, and `symbolic` everything but it. Default: both. */
  readonly method?: 'search' | 'symbolic' | undefined;
  /** Spends only a moment, and leaves open whatever takes longer. */
  readonly isQuick?: boolean;
  /** For the symbolic method. Default: in step with the story's size and `maxStates`. */
  readonly effort?: number;
}

/** Enough for a small story, whose findings then all come with shortest paths. */
const STATES_AT_FIRST = 20_000;
const STATES_AT_SECOND = 400_000;
/** For each state of a search that is not expected to finish. */
const MOST_WORK_ON_SPEC = 300;

const EFFORT = 50_000_000;
const EFFORT_A_NODE = 2000;
/** For a story that the search went all through, but for the answers and results that it could only sample. */
const SMALL_SHARE = 1 / 16;
const QUICK_SHARE = 1 / 100;

/** The provers for one question about a story, as `check` or `reach` asks it: what they share, and what each may spend. */
export class Portfolio {
  readonly liveness: Liveness;
  readonly maxStates: number;
  /** The longest search so far. */
  latest: Search | undefined;
  private readonly games: GameSummaries;

  constructor(
    private readonly story: CompiledStory,
    private readonly means: Means,
    extraReads: ExtraReads,
    private readonly isWanted?: SearchOptions['isWanted'],
  ) {
    this.maxStates = means.maxStates ?? DEFAULT_MAX_STATES;
    this.liveness = means.liveness ?? livenessOnDemand(story, extraReads);
    this.games = GameSummaries.forProof(this.liveness, new Budget(this.maxStates));
  }

  /** Ask for this after the first search, which may show that little is needed. */
  readonly effort = lazily(() => {
    const { isQuick, effort, onProgress } = this.means;
    const share = this.latest?.isOverBudget === false ? SMALL_SHARE : 1;
    const scale = isQuick ? QUICK_SHARE : share * Math.max(1, this.maxStates / DEFAULT_MAX_STATES);
    return new Effort(effort ?? scale * (EFFORT + EFFORT_A_NODE * this.story.nodes.length), onProgress);
  });

  readonly context = lazily(() => new SymbolicContext(this.story, this.liveness, this.games, this.effort()));

  novelty({ takesInvalid }: { takesInvalid: boolean }): NoveltySearch {
    return new NoveltySearch(this.story, this.liveness, this.games, takesInvalid);
  }

  private search(states: number): Search {
    const { story, liveness, games, isWanted } = this;
    const maxStates = Math.min(states, this.maxStates);
    this.latest = new Search(story, { maxStates, liveness, games, isWanted, onProgress: this.means.onProgress });
    return this.latest;
  }

  /** A short search, unless it is the only method. Undefined if there has been one, or may be none. */
  firstSearch(): Search | undefined {
    const { method } = this.means;
    if (this.latest || method === 'symbolic') return undefined;
    return this.search(method === 'search' ? this.maxStates : STATES_AT_FIRST);
  }

  /** A longer search, if the last fell short and this one may not. */
  private longerSearch(states: number): Search | undefined {
    const { latest } = this;
    const most = Math.min(states, this.maxStates);
    if (!latest?.isOverBudget || latest.budget.states >= most) return undefined;
    return seemsTooLarge(latest, most) ? undefined : this.search(most);
  }

  /** It takes about a second. */
  secondSearch(): Search | undefined {
    return this.longerSearch(STATES_AT_SECOND);
  }

  /** All of the budget, if that may be enough. If not, a second's search may still meet what the other provers missed. */
  lastSearch(): Search | undefined {
    const { latest } = this;
    const whole = this.longerSearch(this.maxStates);
    if (whole || !latest?.isOverBudget || latest.budget.states >= STATES_AT_SECOND) return whole;
    const isCheap = latest.budget.work <= MOST_WORK_ON_SPEC * latest.size;
    return isCheap && this.maxStates > STATES_AT_SECOND ? this.search(STATES_AT_SECOND) : undefined;
  }
}
