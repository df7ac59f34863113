import { entryAt, remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import { MinHeap } from '../graph/heap.js';
import type { Point } from '../graph/points.js';
import type { Valuation } from './abstraction.js';
import { type Diagram, NONE } from './diagram-store.js';
import type { Preimage, Terms } from './preimage.js';
import { suspectsIn } from './suspects.js';

type Seeds = ReadonlyMap<Point, Diagram>;

interface BackwardTerms extends Terms {
  /** Play may not go on through such a point. */
  readonly isBarred?: (point: Point) => boolean;
  /** Told of each set that grows. Work stops when it gives true: the sets are then right, but may not be whole. */
  readonly isEnough?: (point: Point, set: Diagram) => boolean;
}

const WORK_A_POINT = 18;

/** For each point, the states from which play can come to the seeds. It touches only the points that have some. */
export class BackwardSet {
  /** Every set that each point has had, as pairs of a time and the set. A state that joined earlier is nearer the seeds. */
  private readonly histories = new Map<Point, number[]>();
  private readonly workedAt = new Map<Point, number>();
  /** The points to work on: by rank those that this sweep has yet to come to, and those that wait for the next. */
  private readonly stale = new Set<Point>();
  private readonly ahead = new MinHeap();
  private readonly behind: Point[] = [];
  private latest: Point | undefined;
  private time = 0;
  private hasEnough = false;

  constructor(
    readonly preimage: Preimage,
    readonly seeds: Seeds,
    readonly terms: BackwardTerms,
  ) {
    const { abstraction } = preimage;
    for (const [point, seed] of seeds) this.grow(point, abstraction.at(point, seed));
    if (terms.isFaultAGoal) for (const point of suspectsIn(abstraction.context)) this.markStale(point);
  }

  readonly setAt = (point: Point): Diagram => {
    const history = this.histories.get(point);
    return history?.[history.length - 1] ?? NONE;
  };

  private markStale(point: Point): void {
    if (this.stale.has(point) || this.terms.isBarred?.(point)) return;
    this.stale.add(point);
    if (this.latest && point.rank <= this.latest.rank) this.behind.push(point);
    else this.ahead.push(point.rank);
  }

  private grow(point: Point, set: Diagram): void {
    if (set === this.setAt(point)) return;
    remembered(this.histories, point, () => []).push(++this.time, set);
    for (const earlier of point.before) this.markStale(earlier);
    this.hasEnough ||= this.terms.isEnough?.(point, set) === true;
  }

  /**
   * Sets only grow, and each loop is swept until none of its points changes, after all that it leads to.
   * If the effort runs out, this can be called again to go on.
   */
  settle(): this {
    const { points, effort } = this.preimage.abstraction.context;
    const { ahead, behind } = this;
    while (!this.hasEnough && this.stale.size > 0) {
      const point = ahead.least === undefined ? undefined : entryAt(points.order, ahead.least);
      if (!point || (behind.length > 0 && point.group !== this.latest?.group)) {
        for (const { rank } of behind.splice(0)) ahead.push(rank);
        continue;
      }
      effort.spend(WORK_A_POINT);
      const set = this.workedOut(point);
      ahead.dropLeast();
      this.stale.delete(point);
      this.latest = point;
      if (point.onward.length > 2) this.workedAt.set(point, this.time);
      this.grow(point, set);
    }
    return this;
  }

  private workedOut(point: Point): Diagram {
    const { preimage, terms, setAt } = this;
    const { abstraction } = preimage;
    if (!abstraction.context.facts.stateAt(point)) return setAt(point);
    const since = this.workedAt.get(point);
    const isNews = (next: Point): boolean => (this.histories.get(next)?.at(-2) ?? 0) > (since ?? 0);
    const set =
      since === undefined
        ? preimage.from(point, setAt, terms)
        : preimage.from(point, setAt, terms, setAt(point), isNews);
    // What is ruled out meanwhile could make a set shrink, and then the sweeps might never end.
    return abstraction.diagrams.or(set, setAt(point));
  }

  /** How often a point's set grew. A way to the seeds need pass the point no more often. */
  growthsAt(point: Point): number {
    return (this.histories.get(point)?.length ?? 0) / 2;
  }

  holds(point: Point, state: Valuation, earlier?: ReadonlyMap<Slot, Cell>): boolean {
    return this.preimage.abstraction.includes(this.setAt(point), state, earlier);
  }

  /** When a state joined the set; infinite if it never did. */
  distance(point: Point, state: Valuation, earlier?: ReadonlyMap<Slot, Cell>): number {
    const history = this.histories.get(point);
    if (!history || !this.holds(point, state, earlier)) return Number.POSITIVE_INFINITY;
    let [low, high] = [0, history.length / 2 - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.preimage.abstraction.includes(entryAt(history, 2 * middle + 1), state, earlier)) high = middle;
      else low = middle + 1;
    }
    return entryAt(history, 2 * low);
  }
}
