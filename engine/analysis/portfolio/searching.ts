import { entryAt, lazily } from '../../base/maps.js';
import type { Liveness } from '../reduce/liveness.js';
import { seemsTooLarge } from '../search/estimate.js';
import { Search, type SearchOptions } from '../search/search.js';
import type { Effort } from './effort.js';
import type { Portfolio } from './portfolio.js';
import type { Subject, Task } from './scheduler.js';

/** The first is enough for a small story, whose findings then all come with shortest paths. The second takes about a second. */
const STAGES = [20_000, 400_000, Number.POSITIVE_INFINITY];
/** The effort that each stage lets the other provers have first. */
const WAITS = [2_000_000, 25_000_000, 60_000_000];
const [WAIT_A_NODE, EFFORT_A_NODE, EFFORT_TO_ESTIMATE] = [400, 50, 6_000_000];
/** A story of more nodes is seldom small. */
const LONG_STORY = 3000;

interface SearchTerms extends Pick<SearchOptions, 'onState'> {
  /** Default: the portfolio's. */
  liveness?(): Liveness;
  isWanted(): boolean;
  /** Told each time that the search has come to the end of a stage. */
  onStage(search: Search): void;
}

/** The explicit search, in stages. It goes on to the next only if random walks suggest that all the states may fit. */
export class Searching implements Task {
  readonly lane = 'search';
  /** As the latest stage left it. */
  search: Search | undefined;
  /** Asked before each turn of the last stage. */
  isWorthTheWait = (): boolean => true;
  private stage = 0;
  private isOver: boolean;
  private isEstimated = true;

  constructor(
    private readonly portfolio: Portfolio,
    private readonly terms: SearchTerms,
  ) {
    this.isOver = portfolio.means.method === 'symbolic';
  }

  private readonly begun = lazily(() => {
    const { story, games, maxStates, means } = this.portfolio;
    const liveness = this.terms.liveness?.() ?? this.portfolio.liveness;
    return new Search(story, {
      maxStates,
      liveness,
      games,
      onState: this.terms.onState,
      onProgress: means.onProgress,
    });
  });

  subject(): Subject {
    return { what: 'visiting every state' };
  }

  waitsFor(): number {
    return entryAt(WAITS, this.stage) + WAIT_A_NODE * this.portfolio.story.nodes.length;
  }

  isWanted(): boolean {
    return !this.isOver && this.terms.isWanted();
  }

  /** Before any other prover: all of the search if it is the only method, or else its first stage if the story is short. */
  runFirst(): void {
    const { story, means, maxStates } = this.portfolio;
    if (means.method === 'search') this.runStage(maxStates);
    else if (!this.isOver && story.nodes.length <= LONG_STORY) this.runStage(entryAt(STAGES, 0));
  }

  /** True if no longer search can follow. */
  private runStage(states: number, effort?: Effort): boolean {
    const search = this.begun().run(states, effort);
    this.search = search;
    this.terms.onStage(search);
    effort?.charge(EFFORT_A_NODE * search.story.nodes.length + 10 * search.size);
    this.isEstimated = false;
    this.stage++;
    this.isOver = !search.isOverBudget || search.budget.isSpent || states >= search.budget.states;
    return this.isOver;
  }

  run(): boolean {
    const { effort, maxStates } = this.portfolio;
    if (this.stage === STAGES.length - 1 && !this.isWorthTheWait()) return true;
    if (!this.isEstimated) {
      effort.charge(EFFORT_TO_ESTIMATE * this.stage);
      const states = entryAt(STAGES, this.stage);
      if (seemsTooLarge(this.begun(), Math.min(maxStates, states))) {
        this.stage++;
        return states >= maxStates;
      }
      this.isEstimated = true;
    }
    return this.runStage(entryAt(STAGES, this.stage), effort);
  }
}
