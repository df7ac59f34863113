import { appendTo, entryAt, lazily, remembered } from '../../base/maps.js';
import { includes } from '../../expr/interval.js';
import type { Slot } from '../../expr/scope.js';
import { cellValue, type World } from '../../runtime/world.js';
import { isWaiting, type Node } from '../../story/model.js';
import type { Point, Points } from '../graph/points.js';
import { writesOf } from '../reduce/flow.js';
import { callsTooDeep } from './depths.js';
import type { FactDomain } from './domain.js';
import { type Fact, sizeOf } from './fact.js';
import type { FactState } from './states.js';
import { placeLikeSlots } from './tracked.js';

interface FactOptions {
  /** Where play begins, and in what states. Default: the story's start. */
  readonly origins?: ReadonlyMap<Point, FactState>;
  /** How many calls are pending there. */
  readonly depth?: number | undefined;
  /** The facts hold also of the states that `may_doom` supposes, and of all that follows them. */
  readonly withExcuses?: boolean;
  /** A scene's `invalid` is not taken. */
  readonly isValidOnly?: boolean;
  /** The analysis stops, unfinished, as soon as play may come to such a node. */
  readonly isGoal?: (node: Node) => boolean;
}

const WORK_AN_EDGE = 6;
const LATE_HASTE = 2;
/** After so many sweeps of one loop, or so much effort, what still grows anywhere in it is taken to be possible all through it. */
const [MOST_SWEEPS, MOST_WORK_A_LOOP] = [24, 1_500_000];

const MOST_VALUES = 1000;

/** Whether a variable may have too many values to take one by one. */
export const isWide = (slot: Slot, facts: Facts): boolean =>
  slot.kind === 'vars' && slot.type === 'number' && sizeOf(facts.everHeld(slot)) > MOST_VALUES;

export const isInvalidEdge = ({ node, onward }: Point, edge: number): boolean =>
  node.kind === 'menu' && node.invalid !== undefined && edge === onward.length - 1;

/**
 * The forward analysis: for each point, the values that each slot may hold there. It is an abstract interpretation, so
 * no play is ever in a state that it leaves out. Nothing may be read from it until `solve` has returned.
 */
export class Facts {
  private readonly states: (FactState | undefined)[];
  private readonly isOpenEdge: Uint8Array;
  /** By rank. */
  private readonly isStale: Uint8Array;
  /** The rank that the sweep has come down to, and the highest that it has left stale behind it. */
  private cursor: number;
  private again = -1;
  private group = -1;
  private sweeps = 0;
  private work = 0;
  private hasMetGoal = false;
  private hasWidened = false;
  /** For the loop in hand: its heads, how often each place has grown at each, and what grew late. */
  private readonly heads = new Set<Point>();
  private readonly growths = new Map<number, number>();
  private readonly late = new Map<number, Fact>();
  private readonly held = new Map<Slot, Fact>();

  constructor(
    readonly domain: FactDomain,
    readonly points: Points,
    private readonly options: FactOptions = {},
  ) {
    const { length } = points.all;
    this.states = new Array(length);
    this.isOpenEdge = new Uint8Array(points.edges);
    this.isStale = new Uint8Array(length);
    this.cursor = length - 1;
    domain.effort.charge(length >> 4);
    for (const [point, state] of this.origins) this.arrive(point, state, undefined);
  }

  private get origins(): ReadonlyMap<Point, FactState> {
    return this.options.origins ?? new Map([[this.points.start, this.domain.start]]);
  }

  /** Works until nothing grows, or gives false at a goal. If the effort runs out, it can be called again to go on. */
  solve(): boolean {
    const { order } = this.points;
    const { effort } = this.domain;
    while (!this.hasMetGoal) {
      const rank = this.cursor < 0 ? -1 : this.isStale.lastIndexOf(1, this.cursor);
      if (this.again >= 0 && rank < this.group) {
        this.sweepAgain();
        continue;
      }
      if (rank < 0) {
        if (this.hasWidened && !this.options.isGoal) this.narrow();
        return true;
      }
      const point = entryAt(order, rank);
      if (point.group !== this.group) this.enterGroup(point.group);
      this.cursor = rank;
      const { spent } = effort;
      effort.spend(WORK_AN_EDGE * (1 + point.onward.length));
      this.visit(point);
      this.work += effort.spent - spent;
    }
    return false;
  }

  /** Widening overshoots, so each point's facts are worked out once more from those that lead to it, which hold already. */
  private narrow(): void {
    const { points, domain, states, options } = this;
    const arrivals = new Map<Point, FactState | undefined>(this.origins);
    const pass = (point: Point, isBack: boolean): void => {
      const state = states[point.id];
      const after = state && domain.onward(point.node, state);
      domain.effort.spend(WORK_AN_EDGE * (1 + point.onward.length));
      for (const [edge, next] of point.onward.entries()) {
        const given = this.isOpen(point, edge) ? (after ? after[edge] : state) : undefined;
        if (!given) this.isOpenEdge[point.firstEdge + edge] = 0;
        else if (next.rank >= point.rank === isBack)
          arrivals.set(next, domain.states.either(arrivals.get(next), given));
      }
    };
    for (const point of points.all) if (point.onward.some(({ rank }) => rank >= point.rank)) pass(point, true);
    for (const point of points.order.toReversed()) {
      const state = arrivals.get(point);
      arrivals.delete(point);
      states[point.id] = state && options.withExcuses && isWaiting(point.node) ? domain.withExcuses(state) : state;
      pass(point, false);
    }
    this.hasWidened = false;
  }

  private enterGroup(group: number): void {
    this.group = group;
    this.sweeps = this.work = 0;
    if (this.heads.size === 0) return;
    this.heads.clear();
    this.growths.clear();
  }

  private sweepAgain(): void {
    const { states, table } = this.domain;
    this.sweeps++;
    if (this.late.size > 0) {
      const everywhere = states.made((_, place) => this.late.get(place) ?? table.nothing);
      for (const head of this.heads) this.arrive(head, everywhere, head);
      this.late.clear();
    }
    [this.cursor, this.again] = [this.again, -1];
  }

  private visit(point: Point): void {
    const state = this.states[point.id];
    const after = state && this.domain.onward(point.node, state);
    this.isStale[point.rank] = 0;
    const { onward, firstEdge } = point;
    for (let edge = 0; edge < onward.length; edge++) {
      const next = after ? after[edge] : state;
      if (!next || (this.options.isValidOnly && isInvalidEdge(point, edge))) continue;
      this.isOpenEdge[firstEdge + edge] = 1;
      this.arrive(entryAt(onward, edge), next, point);
    }
  }

  private arrive(point: Point, given: FactState, from: Point | undefined): void {
    const { domain, options } = this;
    const state = options.withExcuses && isWaiting(point.node) ? domain.withExcuses(given) : given;
    const known = this.states[point.id];
    const isBack = from !== undefined && point.rank >= from.rank;
    let joined = state;
    if (isBack) this.heads.add(point);
    if (known && isBack) joined = domain.states.join(known, state, (...growth) => this.widened(point, ...growth));
    else if (known && (point.before.length > 1 || options.origins || point === this.points.start))
      joined = domain.states.join(known, state);
    if (joined === known) return;
    this.states[point.id] = joined;
    this.hasMetGoal ||= !known && options.isGoal?.(point.node) === true;
    this.isStale[point.rank] = 1;
    if (isBack) this.again = Math.max(this.again, point.rank);
  }

  private widened(head: Point, place: number, known: Fact, grown: Fact): Fact {
    const { states, table, widening } = this.domain;
    const slot = entryAt(states.tracked, place);
    if (placeLikeSlots(this.domain.story).has(slot)) return grown;
    const key = head.id * states.tracked.length + place;
    const times = (this.growths.get(key) ?? 0) + 1;
    this.growths.set(key, times);
    const isLate = this.sweeps >= MOST_SWEEPS || this.work > MOST_WORK_A_LOOP;
    const fact = widening.widened(slot, known, grown, isLate ? times + LATE_HASTE : times);
    this.hasWidened ||= fact !== grown;
    if (isLate) this.late.set(place, table.join(fact, this.late.get(place) ?? fact));
    return fact;
  }

  /** Undefined where no play comes. */
  stateAt({ id }: Point): FactState | undefined {
    return this.states[id];
  }

  factAt(point: Point, slot: Slot): Fact {
    const state = this.states[point.id];
    return state ? this.domain.states.get(state, slot) : this.domain.table.nothing;
  }

  /** False if no play takes the way with this number. */
  isOpen({ firstEdge }: Point, edge: number): boolean {
    return this.isOpenEdge[firstEdge + edge] === 1;
  }

  onwardFrom(point: Point): Point[] {
    return point.onward.filter((_, edge) => this.isOpen(point, edge));
  }

  mayRun(node: Node): boolean {
    return this.points.of(node).some(({ id }) => this.states[id]);
  }

  /** Where each slot can get a value that it had nowhere before: after a write, and where an excuse adds some. */
  private readonly sources = lazily(() => {
    const bySlot = new Map<number, Point[]>();
    const anywhere = [...this.origins.keys()];
    for (const point of this.points.all) {
      if (this.options.withExcuses && isWaiting(point.node)) anywhere.push(point);
      for (const slot of writesOf(point.node)) for (const next of point.onward) appendTo(bySlot, slot, next);
    }
    return { bySlot, anywhere };
  });

  /** Every value that the slot can hold, wherever play is. */
  everHeld(slot: Slot): Fact {
    const { table } = this.domain;
    const { bySlot, anywhere } = this.sources();
    return remembered(this.held, slot, () =>
      [...anywhere, ...(bySlot.get(slot.index) ?? [])].reduce(
        (all, point) => table.join(all, this.factAt(point, slot)),
        table.only(slot.start),
      ),
    );
  }

  private readonly tooDeep = lazily(() => callsTooDeep(this, this.options.depth ?? 0));

  /** For a return that may have no caller, or a call that may nest too deep. */
  mayFailAt(point: Point): boolean {
    return point.mayLackCaller || (point.node.kind === 'call' && this.tooDeep().has(point));
  }

  /** Whether the facts hold of a state, which no play need be in. */
  admits(point: Point, world: World): boolean {
    const state = this.states[point.id];
    this.domain.effort.charge(this.domain.states.tracked.length);
    const holds = (slot: Slot): boolean => {
      const { values, bounds } = this.factAt(point, slot);
      const value = cellValue(slot, world.cell(slot));
      return values ? values.includes(value) : typeof value !== 'number' || includes(bounds, value);
    };
    return state !== undefined && this.domain.states.tracked.every(holds);
  }

  /** Takes in that no play runs these nodes, as another prover has shown. Gives the points that are lost with them. */
  exclude(nodes: readonly Node[]): Point[] {
    const barred = new Set(nodes);
    const reached = new Set(this.origins.keys());
    for (const point of reached) {
      for (const [edge, next] of point.onward.entries()) {
        if (barred.has(next.node)) this.isOpenEdge[point.firstEdge + edge] = 0;
        if (this.isOpen(point, edge)) reached.add(next);
      }
    }
    this.domain.effort.charge(reached.size);
    const lost = this.points.all.filter((point) => this.states[point.id] && !reached.has(point));
    for (const { id } of lost) this.states[id] = undefined;
    return lost;
  }
}
