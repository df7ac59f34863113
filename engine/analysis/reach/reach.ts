import type { CompiledStory } from '../../story/model.js';
import { Objective } from '../guided/objectives.js';
import { shorten } from '../guided/shortening.js';
import type { Turn } from '../guided/turn.js';
import { isLarge, linearModelOf } from '../linear/model.js';
import { passing } from '../linear/trees.js';
import { type PlayGoals, playingTasks, roaming } from '../portfolio/playing.js';
import { type Means, Portfolio } from '../portfolio/portfolio.js';
import type { Task } from '../portfolio/scheduler.js';
import { Searching } from '../portfolio/searching.js';
import type { Replay } from '../proof/witness.js';
import { Routes } from '../search/routes.js';
import type { Search } from '../search/search.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { GoalSolver } from '../symbolic/refinement.js';
import type { Destination } from './destination.js';
import { Trials } from './trials.js';

/** A game that has been played there for real, and on to the next question. */
export type ReachResult = Replay | 'impossible' | 'open';

/** Once there is a way, a better one is not worth a long wait. */
const EFFORT_FOR_A_BETTER_WAY = 3_000_000;

/** Looks for ways to one destination with every prover, and offers them for trial. */
class Reaching {
  readonly trials: Trials;
  /** Some prover has shown that there are no ways but those offered. */
  isExhausted = false;
  private readonly portfolio: Portfolio;
  private readonly wanted = new Set<number>();
  /** The best game that the player has brought there, and the last that was offered. */
  private played: Turn | undefined;
  private offered: Turn | undefined;

  constructor(
    private readonly destination: Destination,
    story: CompiledStory,
    means: Means,
  ) {
    this.portfolio = new Portfolio(story, means, destination.reads);
    this.trials = new Trials(destination, story);
  }

  private readonly isWanted = (): boolean => !this.isExhausted && this.trials.wantsMore;

  private offerSearched(search: Search): void {
    const { trials } = this;
    const routes = new Routes(search);
    const wanted = [...this.wanted].sort((a, b) => routes.paths.answersTo(a) - routes.paths.answersTo(b));
    for (const [index, state] of wanted.entries()) {
      if (!trials.wantsMore) return;
      trials.offer(routes.linesTo(index === 0 ? wanted : [state]));
    }
    this.isExhausted ||= search.isExhaustive;
  }

  private offerPlayed(): void {
    const { effort, player } = this.portfolio;
    if (this.played === this.offered) return;
    effort.regardless(Number.POSITIVE_INFINITY, () => shorten(() => this.played, player));
    this.offered = this.played;
    this.trials.offer(this.played?.lines);
  }

  private solving(context: SymbolicContext): Task {
    const solver = new GoalSolver(this.destination.asGoal(context), context);
    const run = (): boolean => {
      const decision = solver.decide();
      if (typeof decision !== 'string') this.trials.offer(decision.lines());
      this.isExhausted ||= decision === 'impossible';
      return true;
    };
    return { lane: 'reachable', subject: () => ({ what: 'whether play comes here' }), isWanted: this.isWanted, run };
  }

  /** The sums know nothing of the condition, only of the place. */
  private summing({ facts }: SymbolicContext): Task {
    const run = (): boolean => {
      this.isExhausted ||= !linearModelOf(facts).mayHappen()(passing(this.destination.nodes));
      return true;
    };
    const hasNumbers = facts.domain.states.tracked.some((slot) => isLarge(slot, facts));
    return {
      lane: 'sums',
      subject: () => ({ what: 'bounding sums' }),
      isWanted: () => hasNumbers && this.isWanted(),
      run,
    };
  }

  run(): void {
    const { portfolio, destination, isWanted, trials } = this;
    const { scheduler, player, effort } = portfolio;
    const searching = new Searching(portfolio, {
      isWanted,
      onState: (state, world, isAsked) => destination.isMet(world, isAsked) && this.wanted.add(state),
      onStage: (search) => this.offerSearched(search),
    });
    searching.runFirst();
    if (portfolio.means.method === 'search' || !isWanted()) return;

    const context = portfolio.analyse();
    const objective = new Objective(destination.nodes, destination.guard, (turn) => {
      const { played } = this;
      const isBetter = !played || (turn.isFaulty === played.isFaulty ? turn.length < played.length : played.isFaulty);
      if (isBetter) this.played = turn;
    });
    player.watch(objective);
    const isUnplayed = (): boolean => isWanted() && this.played?.isFaulty !== false;
    const goals: PlayGoals = {
      isWanted: isUnplayed,
      isGoal: (world) => destination.isMet(world),
      nodes: () => [],
      objectives: () => (this.played ? [] : [objective]),
      isRuledOut: (node) => context?.facts.mayRun(node) === false,
    };
    // The backward sets give the more direct way, where they give one at once.
    const proving = context ? [this.solving(context), this.summing(context)] : [];
    for (const task of [...proving, roaming(portfolio, isUnplayed), ...playingTasks(portfolio, goals), searching])
      scheduler.add(task);
    const hasAWay = (): boolean => {
      this.offerPlayed();
      return trials.best !== undefined;
    };
    scheduler.run(hasAWay);
    effort.within(EFFORT_FOR_A_BETTER_WAY, () => scheduler.run());
    this.offerPlayed();
  }
}

/** Finds a way to the destination, or shows that there is none. A way that meets a fault is given only for want of another. */
export function wayTo(destination: Destination, story: CompiledStory, means: Means = {}): ReachResult {
  const reaching = new Reaching(destination, story, means);
  reaching.run();
  const { trials, isExhausted } = reaching;
  return trials.best ?? (isExhausted && !trials.hasHadOffer ? 'impossible' : 'open');
}
