import { entryAt } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell, World } from '../../runtime/world.js';
import type { Point } from '../graph/points.js';
import { type Diagram, NONE } from './diagram-store.js';
import type { Preimage, Terms } from './preimage.js';

type Seeds = ReadonlyMap<Point, Diagram>;

interface BackwardTerms extends Terms {
  /** Play may not go on through such a point. */
  readonly isBarred?: (point: Point) => boolean;
  /** Stops as soon as it holds the start, which this world is in. The sets are then right, but may not be whole. */
  readonly until?: World;
}

const WORK_A_POINT = 4;

/** For each point, the states from which play can come to the seeds. */
export class BackwardSet {
  readonly sets: Int32Array;
  /** Every set that each point has had, as pairs of a time and the set. A state that joined earlier is nearer the seeds. */
  private readonly histories: (number[] | undefined)[];
  private readonly isStale: Uint8Array;
  private readonly changedAt: Int32Array;
  private readonly workedAt: Int32Array;
  private time = 0;

  constructor(
    readonly preimage: Preimage,
    readonly seeds: Seeds,
    readonly terms: BackwardTerms,
  ) {
    const { points, effort } = preimage.abstraction.context;
    const { length } = points.all;
    effort.spend(length >> 3);
    this.sets = new Int32Array(length).fill(NONE);
    this.histories = new Array(length);
    this.isStale = new Uint8Array(length).fill(terms.isFaultAGoal ? 1 : 0);
    [this.changedAt, this.workedAt] = [new Int32Array(length), new Int32Array(length)];
    for (const [point, seed] of seeds) this.grow(point, preimage.abstraction.at(point, seed));
    this.settle();
  }

  private grow(point: Point, set: Diagram): void {
    const { id, before } = point;
    if (set === this.sets[id]) return;
    this.sets[id] = set;
    this.changedAt[id] = ++this.time;
    const history = this.histories[id];
    if (history) history.push(this.time, set);
    else this.histories[id] = [this.time, set];
    for (const { rank } of before) this.isStale[rank] = 1;
  }

  /** Sets only grow, and each group is worked until none of its points changes, after all the groups that it leads to. */
  private settle(): void {
    const { points, effort } = this.preimage.abstraction.context;
    const { until } = this.terms;
    let first = 0;
    for (const end of points.groupEnds) {
      for (let hasWorked = true; hasWorked; ) {
        hasWorked = false;
        for (let rank = first; rank < end; rank++) {
          if (!this.isStale[rank]) continue;
          this.isStale[rank] = 0;
          hasWorked = true;
          effort.spend(WORK_A_POINT);
          this.work(entryAt(points.order, rank));
        }
        if (hasWorked && until && end - first > 1 && this.holdsStartAfter(end, until)) return;
      }
      first = end;
    }
  }

  /** Whether the start is in, going by what is known so far. Only a short way from it to the cycle in hand is followed. */
  private holdsStartAfter(end: number, world: World): boolean {
    const { order, start } = this.preimage.abstraction.context.points;
    for (let rank = order.length - end > 200 ? order.length : end; rank < order.length; rank++) {
      if (this.isStale[rank]) this.work(entryAt(order, rank));
    }
    return this.holds(start, world);
  }

  private work(point: Point): void {
    const { preimage, terms, sets } = this;
    if (terms.isBarred?.(point)) return;
    const known = entryAt(sets, point.id);
    const since = entryAt(this.workedAt, point.id);
    this.workedAt[point.id] = this.time;
    const set = preimage.from(
      point,
      sets,
      terms,
      point.onward.length > 2 ? known : NONE,
      point.onward.length > 2 ? ({ id }) => entryAt(this.changedAt, id) > since : undefined,
    );
    const seed = this.seeds.get(point);
    this.grow(
      point,
      seed === undefined ? set : preimage.abstraction.diagrams.or(set, preimage.abstraction.at(point, seed)),
    );
  }

  /** How often a point's set grew. A way to the seeds need pass the point no more often. */
  growthsAt({ id }: Point): number {
    return (this.histories[id]?.length ?? 0) / 2;
  }

  holds(point: Point, world: World, earlier?: ReadonlyMap<Slot, Cell>): boolean {
    return this.preimage.abstraction.includes(entryAt(this.sets, point.id), world, earlier);
  }

  /** When a state joined the set; infinite if it never did. */
  distance(point: Point, world: World, earlier?: ReadonlyMap<Slot, Cell>): number {
    const history = this.histories[point.id];
    if (!history || !this.holds(point, world, earlier)) return Number.POSITIVE_INFINITY;
    let [low, high] = [0, history.length / 2 - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.preimage.abstraction.includes(entryAt(history, 2 * middle + 1), world, earlier)) high = middle;
      else low = middle + 1;
    }
    return entryAt(history, 2 * low);
  }
}
