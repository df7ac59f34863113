import type { Slot } from '../../expr/scope.js';
import type { CompiledStory, Node } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { FactDomain } from '../facts/domain.js';
import { Facts, isWide } from '../facts/facts.js';
import { trackedSlots } from '../facts/tracked.js';
import { Points } from '../graph/points.js';
import { NoveltySearch } from '../guided/novelty-search.js';
import { GuidedPlayer } from '../guided/player.js';
import { RandomGames } from '../guided/random-games.js';
import { GameSummaries } from '../minigames/summary.js';
import type { Lines } from '../moves/lines.js';
import { type Liveness, livenessOnDemand } from '../reduce/liveness.js';
import { Sampler } from '../reduce/samples.js';
import type { ExtraReads } from '../reduce/tracer.js';
import type { SearchOptions } from '../search/search.js';
import { type Shared, SymbolicContext } from '../symbolic/context.js';
import { suspectsIn } from '../symbolic/suspects.js';
import { Effort } from './effort.js';
import { Scheduler, type Subject } from './scheduler.js';

/** Which provers may run, and for how long. */
export interface Means extends Pick<SearchOptions, 'maxStates' | 'liveness' | 'onProgress'> {
  /** `search` is the explicit search alone, and `symbolic` everything but it. Default: both. */
  readonly method?: 'search' | 'symbolic' | undefined;
  /** Spends only a moment, and leaves open whatever takes longer. */
  readonly isQuick?: boolean;
  /** For all the provers together. Default: in step with `maxStates`. */
  readonly effort?: number;
  /** The story's walkthroughs. They are asked for only if random play leaves something unreached. */
  readonly walkthroughs?: () => readonly Walkthrough[];
}

const EFFORT = 240_000_000;
const LEAST_SHARE = 1 / 16;
const [QUICK_EFFORT, QUICK_EFFORT_A_NODE] = [1_000_000, 150];
const FIRST_ALLOWANCE = 50_000;
/** Any longer story has some counter that the facts cannot bound, without being about it. */
const MOST_NODES_ABOUT_NUMBERS = 3000;
export const HEAD_START = 3_000_000;
const [WAIT_FOR_NARROW_NUMBERS, WAIT_A_NODE] = [30_000_000, 2000];

function effortFor({ effort, isQuick, maxStates = DEFAULT_MAX_STATES }: Means, { nodes }: CompiledStory): number {
  if (isQuick) return QUICK_EFFORT + QUICK_EFFORT_A_NODE * nodes.length;
  return effort ?? EFFORT * Math.max(LEAST_SHARE, maxStates / DEFAULT_MAX_STATES);
}

/** The provers for one question about a story, as `check` or `reach` asks it: what they share, and what they may spend. */
export class Portfolio implements Shared {
  readonly liveness: Liveness;
  readonly maxStates: number;
  readonly effort: Effort;
  readonly scheduler: Scheduler;
  readonly games: GameSummaries;
  readonly sampler: Sampler;
  readonly player: GuidedPlayer;
  readonly random: RandomGames;
  /** The variables that have too many values to take one by one, as far as the facts tell. */
  private wide: ReadonlySet<Slot> = new Set();
  /** Most of the story is one loop, in which the player wanders: its difficulty is puzzles, and not stats. */
  isMap = false;

  constructor(
    readonly story: CompiledStory,
    readonly means: Means,
    private readonly extraReads: ExtraReads,
    onReach: (node: Node) => void = () => {},
  ) {
    this.maxStates = means.maxStates ?? DEFAULT_MAX_STATES;
    this.liveness = means.liveness ?? livenessOnDemand(story, extraReads);
    this.effort = new Effort(effortFor(means, story), means.onProgress);
    this.scheduler = new Scheduler(
      this.effort,
      FIRST_ALLOWANCE,
      () => this.player.discoveries,
      (slot) => this.wide.has(slot),
    );
    this.games = GameSummaries.forProof(this.liveness, new Budget(this.maxStates), this.effort);
    this.sampler = new Sampler(story, this.liveness);
    this.player = new GuidedPlayer(story, this.effort, onReach);
    this.random = new RandomGames(this.player, this.sampler);
  }

  /** The forward analysis, which every proof but the search's builds on. Undefined if it takes half of all the effort. */
  analyse(): SymbolicContext | undefined {
    const { story, games, effort, scheduler } = this;
    const facts = new Facts(
      new FactDomain(story, trackedSlots(story, this.extraReads), games, effort),
      new Points(story),
    );
    let context: SymbolicContext | undefined;
    const run = (): boolean => {
      facts.solve();
      const solved = new SymbolicContext(this, facts);
      suspectsIn(solved);
      context = solved;
      const { order } = facts.points;
      this.isMap = order[order.length >> 2]?.group === order[(3 * order.length) >> 2]?.group;
      if (story.nodes.length <= MOST_NODES_ABOUT_NUMBERS)
        this.wide = new Set(facts.domain.states.tracked.filter((slot) => isWide(slot, facts)));
      return true;
    };
    const subject = (): Subject => ({ what: 'finding the values that each variable can have' });
    effort.within(effort.left / 2, () => scheduler.runNow({ lane: 'safe', subject, isWanted: () => !context, run }));
    return context;
  }

  get hasWideNumbers(): boolean {
    return this.wide.size > 0;
  }

  /** How long the methods for numbers wait. Where none is wide, the backward sets are likelier to do. */
  get waitForNumbers(): number {
    return (this.hasWideNumbers ? 0 : WAIT_FOR_NARROW_NUMBERS) + WAIT_A_NODE * this.story.nodes.length;
  }

  /** On a map the novelty search has a head start over whatever else looks for a way. */
  get waitForNovelty(): number {
    return this.isMap && !this.hasWideNumbers ? this.effort.spent + HEAD_START : 0;
  }

  /** Plays a way that a prover has found, and looks at what lies beyond it. */
  follow(lines: Lines): void {
    const { effort, player, random } = this;
    const turn = effort.regardless(Number.POSITIVE_INFINITY, () => player.follow(lines));
    if (turn) effort.regardless(FIRST_ALLOWANCE, () => random.lookAround(turn));
  }

  novelty({ takesInvalid }: { takesInvalid: boolean }): NoveltySearch {
    return new NoveltySearch(this.story, this.liveness, this.games, takesInvalid);
  }
}
