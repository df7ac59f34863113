import { entryAt } from '../../base/maps.js';
import { type Cycle, type Spend, unsureOf } from './cycle.js';
import { TINY } from './elimination.js';
import { Policy } from './policy.js';

/** What is not certain is never rounded up to 1. */
export const NEARLY_CERTAIN = 1 - Number.EPSILON / 2;

const FIRST_SWEEPS = 32;
/** A step of elimination costs about this many steps of a sweep. */
const ELIMINATION_COST = 20;
const MOST_ELIMINATION = 4_000_000;
const MOST_POLICIES = 12;
/** A gap that will do, for a cycle whose bounds are slow to meet. */
const WIDEST_GAP = 2e-10;

/** Interval iteration: a lower and an upper bound on the worth of each vertex of a cycle with no end component. */
export class Interval {
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;
  /** The vertices that the graph alone does not settle. */
  private readonly open: number[] = [];
  private readonly unsure: Uint8Array | undefined;
  private readonly starts: Uint32Array;
  private policy: Policy | undefined;

  constructor(
    private readonly cycle: Cycle,
    private readonly spend: Spend,
  ) {
    const { graph, exits, isChoice } = cycle;
    const most = exits.reduce((a, b) => Math.max(a, b));
    this.lower = new Float64Array(graph.closed + exits.length).fill(exits.reduce((a, b) => Math.min(a, b)));
    this.upper = new Float64Array(this.lower.length).fill(most);
    for (const bounds of [this.lower, this.upper]) bounds.set(exits, graph.closed);
    this.starts = new Uint32Array(graph.closed + 1);
    this.unsure = isChoice.includes(1) ? unsureOf(cycle, most) : undefined;
    for (let vertex = 0; vertex < graph.closed; vertex++) {
      this.starts[vertex + 1] = graph.endEdge(vertex);
      if (this.unsure?.[vertex] === 0) this.lower[vertex] = most;
      else this.open.push(vertex);
    }
  }

  valueAt(vertex: number): number {
    const low = entryAt(this.lower, vertex);
    return this.unsure?.[vertex] === 0 ? low : Math.min(low, NEARLY_CERTAIN);
  }

  /** Narrows the bounds, and gives the widest gap that is left, as a share of the upper bound. */
  narrow(precision: number): number {
    const edges = this.cycle.graph.targets.length;
    // Sweeps settle most cycles at once. For slow ones, exact solving gets as much time as the sweeps have had.
    for (let sweeps = FIRST_SWEEPS, gap = 1; ; sweeps *= 2) {
      for (let sweep = 0; sweep < sweeps; sweep++) {
        this.spend(2 * edges);
        const before = gap;
        gap = this.sweep();
        // Rounding stops the bounds a little short of each other.
        if (gap <= precision || (gap === before && gap <= WIDEST_GAP)) return gap;
      }
      const allowance = Math.min(MOST_ELIMINATION, (sweeps * edges) / ELIMINATION_COST);
      // Where a gain is too slow to show from below, the upper bound points to it.
      for (const guide of allowance < edges ? [] : [this.lower, this.upper]) {
        if (!this.solveExactly(guide, allowance)) break;
        gap = this.sweep();
        if (gap <= WIDEST_GAP) return gap;
      }
    }
  }

  /** A wrong index gives no number, where a zero would pass for a chance. */
  private sweep(): number {
    const { lower, upper, starts } = this;
    const { graph, isChoice } = this.cycle;
    const [targets, weights] = [graph.targets.data, graph.weights.data];
    let gap = 0;
    for (const vertex of this.open) {
      let [low, high] = [0, 0];
      const chooses = isChoice[vertex] === 1;
      for (let edge = starts[vertex] ?? 0, end = starts[vertex + 1] ?? 0; edge < end; edge++) {
        const target = targets[edge] ?? -1;
        const below = lower[target] ?? Number.NaN;
        const above = upper[target] ?? Number.NaN;
        const weight = weights[edge] ?? Number.NaN;
        low = chooses ? Math.max(low, below) : low + weight * below;
        high = chooses ? Math.max(high, above) : high + weight * above;
      }
      lower[vertex] = low = Math.max(low, lower[vertex] ?? Number.NaN);
      upper[vertex] = high = Math.min(high, upper[vertex] ?? Number.NaN);
      if (high > TINY) gap = Math.max(gap, (high - low) / high);
    }
    return gap;
  }

  /** Any policy's values are a lower bound, and those of one that cannot be bettered an upper. False if it found neither. */
  private solveExactly(guide: Float64Array, allowance: number): boolean {
    this.policy ??= new Policy(this.cycle);
    const { policy, lower, upper } = this;
    policy.improve(guide);
    const bonuses = new Map<number, number>();
    for (let round = 0; round < MOST_POLICIES; round++) {
      this.spend(allowance * ELIMINATION_COST);
      const values = policy.values(allowance, bonuses);
      if (!values) return round > 0;
      if (bonuses.size === 0)
        for (const vertex of this.open) lower[vertex] = Math.max(entryAt(lower, vertex), entryAt(values, vertex));
      if (policy.improve(values) || policy.coverTies(values, bonuses)) continue;
      for (const vertex of this.open) upper[vertex] = Math.min(entryAt(upper, vertex), entryAt(values, vertex));
      break;
    }
    return true;
  }
}
