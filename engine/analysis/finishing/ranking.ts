import { lazily, remembered } from '../../base/maps.js';
import { denied, type Form, offset, scaled, substituted } from '../linear/forms.js';
import type { LinearModel } from '../linear/model.js';
import { type LinearMoves, TooBranchy } from '../linear/moves.js';
import { keptIn, type Polyhedron } from '../linear/polyhedron.js';
import { type Leaf, type Path, pathsIn, pointsOf, type Stop, type Tree } from '../linear/trees.js';
import type { Loop, Scale } from './loops.js';
import { type Candidate, fortunesIn, growthOf, guardsOf } from './ranks.js';

/**
 * One step of narrowing a supposed trap down to some of its states: those where a form is least, be that above zero or
 * not; or those at one stop. `stops` are where the trap could lie before this step.
 */
type Level = { readonly stops: ReadonlySet<Stop> } & (
  | { readonly kind: 'nearest' | 'arrived'; readonly distance: Form }
  | { readonly kind: 'only'; readonly stop: Stop }
);

/** The states of a region that have no way out of the trap, and whether any had one. */
interface Remainder {
  readonly stuck: readonly Polyhedron[];
  readonly hasHelped: boolean;
}

/** Where play must lose ground in order to gain more, as by paying a toll, so many moves in a row are taken as one. */
const RUNS = [2, 4];
const [MOST_RANKS, MOST_RANKS_AT_ONE_STOP] = [7, 2];
const MOST_CANDIDATES = 8;
/** For one depth of search. */
const MOST_EFFORT = 12_000_000;
const MOST_PIECES = 60;
const FREED: Remainder = { stuck: [], hasHelped: true };

const distanceTo = (guard: Form): Form => scaled(guard, -1n);

/**
 * Shows that a loop can be left by finding a lexicographic ranking function. In a trap, some states would be nearest to
 * passing a guard, so no lucky move from those could get nearer, and one that gets no further leads to another of them.
 * Among those, some would be nearest to a second guard, and so on. If that leaves no state, there is no trap.
 */
export class Ranking {
  private readonly stops: readonly Stop[];
  private depth = 0;
  /** The lengths of run that are still to be tried, after the one in hand. */
  private readonly lengths: number[];
  private moves: LinearMoves;
  private readonly exits = new Map<Leaf, boolean>();
  private readonly regions = new Map<Stop, Polyhedron | undefined>();

  constructor(
    private readonly loop: Loop,
    private readonly scale: Scale,
    private readonly model: LinearModel,
  ) {
    this.stops = [...loop].flatMap((point) => (model.stops.points.has(point) ? model.stops.at(point) : []));
    this.moves = model.friendly;
    // Between two questions the moves are counted against play's limits, so there each is taken by itself.
    this.lengths = scale === 'questions' ? [...RUNS] : [];
  }

  private readonly fortunes = lazily(() =>
    fortunesIn(this.pathsFrom(this.stops, [], this.model.friendly)).map(distanceTo),
  );

  /** At most how often play must pass any point to leave. Undefined if no ranking is found. */
  prove(): number | undefined {
    // The sums serve every attempt, so none is charged for them.
    this.model.sums();
    for (;;) {
      const laps = this.deepen();
      const length = laps === undefined ? this.lengths.shift() : undefined;
      if (length === undefined) return laps;
      [this.moves, this.depth] = [this.model.runsWithin(this.loop, length), 0];
    }
  }

  private deepen(): number | undefined {
    const { effort } = this.model.facts.domain;
    try {
      for (; this.depth <= MOST_RANKS; this.depth++) {
        const attempt = effort.within(MOST_EFFORT, () => ({ moves: this.solve([], this.stops, this.depth) }));
        // If it was the turn that ran out, this depth is tried again in the next.
        effort.spend(0);
        if (attempt?.moves !== undefined) return attempt.moves + 1;
        // A depth that is too costly to try in full gives way to the greatest, where the likeliest ranks come first.
        if (!attempt) this.depth = Math.max(this.depth, MOST_RANKS - 1);
      }
    } catch (thrown) {
      if (!(thrown instanceof TooBranchy)) throw thrown;
    }
    return undefined;
  }

  private isExit(leaf: Leaf): boolean {
    const isOutside = (): boolean => [...pointsOf(leaf.trail)].some((point) => !this.loop.has(point));
    return remembered(
      this.exits,
      leaf,
      () => leaf.ending.kind !== 'stop' || (this.scale === 'silence' && leaf.isAnswered) || isOutside(),
    );
  }

  private regionAt(stop: Stop, levels: readonly Level[]): Polyhedron | undefined {
    if (!this.regions.has(stop)) this.regions.set(stop, this.model.regionAt(stop));
    const sides = levels.flatMap((level) =>
      level.kind === 'only' ? [] : level.kind === 'nearest' ? offset(level.distance, -1n) : scaled(level.distance, -1n),
    );
    return this.regions.get(stop)?.and(sides);
  }

  /** A move helps if it leads out of the trap, or to a state that would have to be in it and is not. */
  private after(leaf: Leaf, from: Polyhedron, levels: readonly Level[], stops: ReadonlySet<Stop>): Remainder {
    const { ending, values } = leaf;
    if (ending.kind !== 'stop' || this.isExit(leaf)) return FREED;
    const stuck: Polyhedron[] = [];
    let hasHelped = false;
    let region: Polyhedron | undefined = from;
    for (const level of levels) {
      if (!level.stops.has(ending.stop)) return { stuck, hasHelped: true };
      if (level.kind === 'only') {
        if (ending.stop !== level.stop) return { stuck: [...stuck, region], hasHelped };
        continue;
      }
      const growth = level.kind === 'nearest' ? growthOf(level.distance, leaf) : substituted(level.distance, values);
      const retreating = region.and([offset(growth, -1n)]);
      if (retreating) stuck.push(retreating);
      hasHelped ||= level.kind === 'nearest' && region.and([denied(growth)]) !== undefined;
      region = region.and(keptIn(growth, [level.kind === 'nearest' ? 0n : undefined, 0n]));
      if (!region) return { stuck, hasHelped };
    }
    return stops.has(ending.stop) ? { stuck: [...stuck, region], hasHelped } : { stuck, hasHelped: true };
  }

  private remainder(tree: Tree, region: Polyhedron, levels: readonly Level[], stops: ReadonlySet<Stop>): Remainder {
    if (tree.kind === 'leaf') return this.after(tree, region, levels, stops);
    let hasHelped = false;
    /** A move that helps nowhere leaves its region in one piece. */
    const stuckIn = (inner: Tree, part: Polyhedron | undefined): readonly Polyhedron[] => {
      const rest = part && this.remainder(inner, part, levels, stops);
      if (!part || !rest || rest.stuck.length > MOST_PIECES) return part ? [part] : [];
      hasHelped ||= rest.hasHelped;
      return rest.hasHelped || rest.stuck.length === 0 ? rest.stuck : [part];
    };
    const stuck =
      tree.kind === 'split'
        ? tree.cases.flatMap(({ when, then }) => stuckIn(then, region.and(when)))
        : tree.options.reduce<readonly Polyhedron[]>(
            (parts, option) => (parts.length > MOST_PIECES ? parts : parts.flatMap((part) => stuckIn(option, part))),
            [region],
          );
    return { stuck, hasHelped };
  }

  /** Takes out each stop at which no state of the trap can be. */
  private prune(levels: readonly Level[], stops: Set<Stop>): void {
    for (let size = Number.POSITIVE_INFINITY; stops.size < size; ) {
      size = stops.size;
      for (const stop of stops) {
        const region = this.regionAt(stop, levels);
        if (!region || this.remainder(this.moves.from(stop), region, levels, stops).stuck.length === 0)
          stops.delete(stop);
      }
    }
  }

  private pathsFrom(stops: Iterable<Stop>, levels: readonly Level[], moves = this.moves): Candidate[] {
    return [...stops].flatMap((stop) => {
      const from = this.regionAt(stop, levels);
      return from ? pathsIn(moves.from(stop), from).map((path) => ({ ...path, from })) : [];
    });
  }

  /**
   * How far play is from a fortune, and from each guard of a move that would help. A distance is of use only if some move
   * nears it at no cost to the ranks before it. The fewer moves that set it back, the sooner it is tried.
   */
  private distances(levels: readonly Level[], stops: ReadonlySet<Stop>): Form[] {
    const paths = this.pathsFrom(stops, levels);
    const helping = paths.filter(({ leaf, region }) => this.after(leaf, region, levels, stops).hasHelped);
    const ranks = levels.flatMap((level) => (level.kind === 'nearest' ? level.distance : []));
    const isOutermost = levels.every((level) => level.kind === 'arrived' && !this.fortunes().includes(level.distance));
    const guards = guardsOf(helping, ranks, this.model.variables).map(distanceTo);
    const harmless = paths.flatMap(({ leaf, region: all }) => {
      const region = !this.isExit(leaf) && all.and(ranks.map((rank) => scaled(growthOf(rank, leaf), -1n)));
      return region ? [{ leaf, region }] : [];
    });
    const mayChange =
      (distance: Form, sign: bigint) =>
      ({ leaf, region }: Pick<Path, 'leaf' | 'region'>): boolean =>
        region.and([offset(distance, -1n), offset(scaled(growthOf(distance, leaf), sign), -1n)]) !== undefined;
    return [...(isOutermost ? this.fortunes() : []), ...guards]
      .filter((distance) => harmless.some(mayChange(distance, -1n)))
      .map((distance) => ({ distance, setbacks: harmless.filter(mayChange(distance, 1n)).length }))
      .sort((a, b) => a.setbacks - b.setbacks)
      .slice(0, MOST_CANDIDATES)
      .map(({ distance }) => distance);
  }

  /** At most how many moves it takes to do what cannot be done from the trap. Undefined if that is not shown. */
  private solve(levels: readonly Level[], given: Iterable<Stop>, depth: number): number | undefined {
    const stops = new Set(given);
    let moves = stops.size;
    this.prune(levels, stops);
    // A fight within a campaign has a rank of its own, which means nothing elsewhere.
    for (const stop of depth > 0 ? stops : []) {
      const only: Level = { kind: 'only', stop, stops: new Set(stops) };
      const own =
        stops.size > 1 ? this.solve([...levels, only], [stop], Math.min(depth, MOST_RANKS_AT_ONE_STOP)) : undefined;
      if (own === undefined) continue;
      moves += own;
      stops.delete(stop);
      this.prune(levels, stops);
    }
    if (stops.size === 0) return moves;
    for (const distance of depth > 0 ? this.distances(levels, stops) : []) {
      const nearest = this.solve([...levels, { kind: 'nearest', distance, stops }], stops, depth - 1);
      const arrived =
        nearest === undefined
          ? undefined
          : this.solve([...levels, { kind: 'arrived', distance, stops }], stops, depth - 1);
      if (nearest !== undefined && arrived !== undefined)
        return moves + this.furthest(distance, levels, stops) * nearest + arrived;
    }
    return undefined;
  }

  private furthest(distance: Form, levels: readonly Level[], stops: ReadonlySet<Stop>): number {
    const ends = [...stops].map((stop) => this.regionAt(stop, levels)?.maximumOf(distance));
    return Math.max(
      1,
      ...ends.map((end) =>
        end === 'unbounded' ? Number.POSITIVE_INFINITY : typeof end === 'bigint' ? Number(end) : 0,
      ),
    );
  }
}
