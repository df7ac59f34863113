import { addDraws, addFirstQuestion, addWay, type Lines, openingLines, pathThrough } from '../moves/lines.js';
import { Mover } from '../moves/mover.js';
import { confirm, type Expectation, type Replay } from '../proof/witness.js';
import { ASKS, type Search } from './search.js';
import { type Hop, ShortestPaths } from './shortest-paths.js';

// Past these, a fault is still reported, but without the way to it.
const LONGEST_PATH = 400_000;
const MOST_HOPS_IN_ALL = 3_000_000;
const MOST_REMEASURES = 20;

/** What a route does once it is at its goal. */
interface Beyond {
  /** Hops to take after the goal. */
  readonly onward?: readonly Hop[];
  /** Play must wait at the end, so a minigame there is played up to its first question. */
  readonly toQuestion?: boolean;
}

/** Turns states of the search into shortest games that have been played for real. */
export class Routes {
  private measured: ShortestPaths | undefined;
  private hopsLeft = MOST_HOPS_IN_ALL;
  private remeasuresLeft = MOST_REMEASURES;

  constructor(private readonly search: Search) {}

  get paths(): ShortestPaths {
    this.measured ??= new ShortestPaths(this.search);
    return this.measured;
  }

  toNearest(goals: Iterable<number>, terms: Beyond & { readonly isRight: Expectation }): Replay | undefined {
    const lines = this.linesTo(goals, terms);
    return lines && confirm(this.search.story, lines, terms.isRight);
  }

  /** A minigame's paths are found only once a route uses them, and may prove longer than was assumed. */
  linesTo(goals: Iterable<number>, { onward = [], toQuestion }: Beyond = {}): Lines | undefined {
    const { search, paths } = this;
    for (;;) {
      const state = paths.nearest(goals);
      const hops = state === undefined ? undefined : paths.hopsTo(state, Math.min(LONGEST_PATH, this.hopsLeft));
      if (state === undefined || !hops) return undefined;
      this.hopsLeft -= hops.length;
      const answers = hops.reduce((sum, hop) => {
        const summary = search.summaries.get(hop.state);
        if (summary) return sum + (pathThrough(summary, hop.move)?.answers ?? 0);
        return search.traitsOf(hop.state) & ASKS ? sum + 1 : sum;
      }, 0);
      if (answers > paths.answersTo(state) && this.remeasuresLeft-- > 0) {
        paths.measure();
        continue;
      }
      return linesAlong([...hops, ...onward], search, toQuestion);
    }
  }
}

/** Walks a path again with all state kept, to learn the answers and chance results along it. */
export function linesAlong(
  hops: readonly Hop[],
  { story, liveness, games, codec }: Pick<Search, 'story' | 'liveness' | 'games' | 'codec'>,
  toQuestion = false,
): Lines | undefined {
  const mover = new Mover(story, {}, liveness, games);
  const { world, chance } = mover;
  const lines = openingLines();
  chance.draws = [];
  for (const { move, target } of hops) {
    const ways = mover.survey();
    if (!addWay(lines, ways, move, world)) return undefined;
    // State that the search left out can change which draws are made, so chance is matched by where it leads.
    while (!codec.isState(target, world, mover.take(ways, move))) {
      mover.back();
      if (ways.kind !== 'steps' || !chance.next()) return undefined;
    }
    addDraws(lines, chance.draws);
    world.keep();
  }
  if (toQuestion) addFirstQuestion(lines, mover.survey());
  return lines;
}
