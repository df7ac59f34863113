import { entryAt, lazily } from '../../base/maps.js';
import type { World } from '../../runtime/world.js';
import type { CompiledStory, Node } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { FactDomain } from '../facts/domain.js';
import { Facts } from '../facts/facts.js';
import { trackedSlots } from '../facts/tracked.js';
import { Points } from '../graph/points.js';
import type { Quarry } from '../guided/climber.js';
import { Climber } from '../guided/climber.js';
import { NoveltySearch } from '../guided/novelty-search.js';
import { Player } from '../guided/player.js';
import { RandomGames } from '../guided/random-games.js';
import type { SearchNode } from '../guided/search-node.js';
import { hopsTo } from '../guided/search-node.js';
import { followWalkthroughs } from '../guided/walkthroughs.js';
import { GameSummaries } from '../minigames/summary.js';
import type { Lines } from '../moves/lines.js';
import type { Liveness } from '../reduce/liveness.js';
import { livenessOnDemand } from '../reduce/liveness.js';
import { Sampler } from '../reduce/samples.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { linesAlong } from '../search/routes.js';
import type { SearchOptions } from '../search/search.js';
import type { Shared } from '../symbolic/context.js';
import { SymbolicContext } from '../symbolic/context.js';
import { suspectsIn } from '../symbolic/suspects.js';
import { Effort, WORK_AN_EFFORT } from './effort.js';
import type { Subject, Task } from './scheduler.js';
import { Scheduler } from './scheduler.js';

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

export const EFFORT = 300_000_000;
const LEAST_SHARE = 1 / 16;
const [QUICK_EFFORT, QUICK_EFFORT_A_NODE] = [1_000_000, 150];
const FIRST_ALLOWANCE = 50_000;
/** Random play stops once it has seen nothing new for this long. */
const [PATIENCE, PATIENCE_A_NODE] = [50_000, 5];
/** How many games the climber gives a guard that comes no nearer, round by round. */
const CLIMBS = [24, 100, 400, 1600];

const PUZZLE_PATIENCE = 12_000_000;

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
  readonly player: Player;
  private readonly random: RandomGames;

  constructor(
    readonly story: CompiledStory,
    readonly means: Means,
    private readonly extraReads: ExtraReads,
    onReach: (node: Node) => void = () => {},
  ) {
    this.maxStates = means.maxStates ?? DEFAULT_MAX_STATES;
    this.liveness = means.liveness ?? livenessOnDemand(story, extraReads);
    this.effort = new Effort(effortFor(means, story), means.onProgress);
    this.scheduler = new Scheduler(this.effort, FIRST_ALLOWANCE);
    this.games = GameSummaries.forProof(this.liveness, new Budget(this.maxStates), this.effort);
    this.sampler = new Sampler(story, this.liveness);
    this.player = new Player(story, this.effort, onReach);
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
      return true;
    };
    const subject = (): Subject => ({ what: 'finding the values that each variable can have' });
    effort.within(effort.left / 2, () => scheduler.runNow({ lane: 'safe', subject, isWanted: () => !context, run }));
    return context;
  }

  /** Random games, and then the story's walkthroughs. */
  roaming(isWanted: () => boolean, thoroughness = 1): Task {
    const { story, random, player, means } = this;
    const run = (): boolean => {
      random.roam(thoroughness * (PATIENCE + PATIENCE_A_NODE * story.nodes.length), isWanted);
      if (isWanted() && thoroughness === 1) followWalkthroughs(means.walkthroughs?.() ?? [], player);
      return true;
    };
    return { lane: 'play', subject: () => ({ what: 'playing at random' }), isWanted, run };
  }

  climbing(quarry: Quarry, isWanted: () => boolean): Task {
    const climber = new Climber(this.player, this.random, quarry);
    let round = 0;
    const run = (): boolean => {
      climber.run(entryAt(CLIMBS, round));
      return ++round === CLIMBS.length;
    };
    return { lane: 'play', subject: () => ({ what: 'playing toward what has not been reached' }), isWanted, run };
  }

  /** The novelty search, for puzzles. Each step that comes somewhere new is played again by the player. */
  puzzling(isWanted: () => boolean, isGoal: (world: World) => boolean = () => false): Task {
    const { effort, player } = this;
    const novelty = lazily(() => this.novelty({ takesInvalid: true }));
    let [charged, idle] = [0, 0];
    const hasPatience = (): boolean => {
      const { budget } = novelty();
      effort.charge((budget.work - charged) / WORK_AN_EFFORT);
      idle += budget.work - charged;
      charged = budget.work;
      return effort.left > 0 && idle < PUZZLE_PATIENCE && !budget.isSpent;
    };
    const offered = new Set<Node>();
    const isNews = ({ choice }: SearchNode, world: World): boolean =>
      isGoal(world) ||
      [choice?.next, world.node].some((node) => node && !player.hasSeen(node) && offered.size < offered.add(node).size);
    const explorations = [true, false].map((isTidy) =>
      lazily(() => novelty().exploring(novelty().start, { isGoal: isNews, hasPatience, isTidy })),
    );
    const run = (): boolean => {
      const found = entryAt(explorations, 0)()();
      if (typeof found !== 'string') {
        const lines = linesAlong(hopsTo(found), novelty());
        if (lines) this.follow(lines);
        idle = 0;
      } else if (effort.left > 0) {
        explorations.shift();
        idle = 0;
      }
      return explorations.length === 0;
    };
    return { lane: 'play', subject: () => ({ what: 'playing toward whatever is new' }), isWanted, run };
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
