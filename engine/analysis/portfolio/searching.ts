import { entryAt, lazily } from '../../base/maps.js';
import { seemsTooLarge } from '../search/estimate.js';
import type { SearchOptions } from '../search/search.js';
import { Search } from '../search/search.js';
import type { Effort } from './effort.js';
import type { Portfolio } from './portfolio.js';
import type { Subject, Task } from './scheduler.js';

/** The first is enough for a small story, whose findings then all come with shortest paths. The second takes about a second. */
const STAGES = [20_000, 400_000, Number.POSITIVE_INFINITY];
/** A story of more nodes is seldom small. */
const LONG_STORY = 3000;
const [EFFORT_A_NODE, EFFORT_TO_ESTIMATE] = [100, 6_000_000];

interface Errand extends Pick<SearchOptions, 'onState'> {
  isWanted(): boolean;
  /** Told each time that the search has come to the end of a stage. */
  onStage(search: Search): void;
}

/** The explicit search, in stages. It goes on to the next only if random walks suggest that all the states may fit. */
export class Searching implements Task {
  readonly lane = 'search';
  /** As the latest stage left it. */
  search: Search | undefined;
  private stage = 0;
  private isOver: boolean;
  private isEstimated = true;
  /** Work that cannot be broken off is paid for beforehand, turn by turn, so that it waits for cheaper provers. */
  private owed: number;

  constructor(
    private readonly portfolio: Portfolio,
    private readonly errand: Errand,
  ) {
    this.isOver = portfolio.means.method === 'symbolic';
    this.owed = EFFORT_A_NODE * portfolio.story.nodes.length;
  }

  private readonly begun = lazily(() => {
    const { story, liveness, games, maxStates, means } = this.portfolio;
    return new Search(story, {
      maxStates,
      liveness,
      games,
      onState: this.errand.onState,
      onProgress: means.onProgress,
    });
  });

  subject(): Subject {
    return { what: 'visiting every state' };
  }

  isWanted(): boolean {
    return !this.isOver && this.errand.isWanted();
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
    this.errand.onStage(search);
    [this.isEstimated, this.owed] = [false, EFFORT_TO_ESTIMATE];
    this.stage++;
    this.isOver = !search.isOverBudget || search.budget.isSpent || states >= search.budget.states;
    return this.isOver;
  }

  run(): boolean {
    const { effort, maxStates } = this.portfolio;
    const payment = Math.min(this.owed, effort.left + 1);
    this.owed -= payment;
    effort.spend(payment);
    if (!this.isEstimated) {
      if (seemsTooLarge(this.begun(), Math.min(maxStates, entryAt(STAGES, this.stage)))) {
        this.owed = 2 * EFFORT_TO_ESTIMATE;
        return entryAt(STAGES, this.stage++) >= maxStates;
      }
      this.isEstimated = true;
    }
    return this.runStage(entryAt(STAGES, this.stage), effort);
  }
}
