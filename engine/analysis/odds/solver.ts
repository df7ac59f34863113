import { entryAt, remembered } from '../../base/maps.js';
import { Digraph } from '../graph/digraph.js';
import { type Cycle, collapsed } from './cycle.js';
import { TINY } from './elimination.js';
import { Interval, NEARLY_CERTAIN } from './interval.js';
import { type Ordered, ordered, type Process } from './ordered.js';

export interface Figure {
  /** It is 1 only where that is certain. */
  readonly chance: number;
  /** The most by which it may be wrong, rounding aside, as a share of it. */
  readonly error: number;
}

export interface Tolerance {
  /** The gap between a cycle's bounds at which to stop. */
  readonly gap: number;
  /** An error so small that a closer bound on it is not worth a pass over the graph. */
  readonly enough: number;
}

/** Is told the share of its effort that a solver has spent. */
export type OnWork = (share: number) => void;

/** Thrown when the figures would take too long to settle. */
export class TooSlow extends Error {}

const MOST_WORK = 4e9;
/** A sum of weights above this may be 1 but for rounding. */
const ROUNDED_ONE = 1 - 1e-9;

/** The probability of reaching chosen vertices from vertex 0, solved one strongly connected component at a time. */
export class Solver {
  private readonly process: Ordered;
  private readonly values: Float64Array;
  private readonly weightErrors: readonly (readonly [vertex: number, error: number])[];
  /** How much each cycle's bounds were apart, by its first vertex. */
  private readonly gaps = new Map<number, number>();
  /** Scratch space for `solveRound`. */
  private readonly leaving: number[] = [];
  private playsBest = false;
  private work = 0;

  constructor(
    process: Process,
    private readonly precision: Tolerance,
    private readonly onWork?: OnWork,
  ) {
    this.process = ordered(process);
    const { numbers } = this.process;
    this.values = new Float64Array(numbers.length);
    this.weightErrors = Array.from(process.errors ?? [], ([vertex, error]) => [entryAt(numbers, vertex), error]);
  }

  private firstEdge(vertex: number): number {
    return this.process.starts[vertex] ?? Number.NaN;
  }

  private targetOf(edge: number): number {
    return this.process.targets[edge] ?? -1;
  }

  private weightOf(edge: number): number {
    return this.process.weights[edge] ?? Number.NaN;
  }

  /** A wrong index gives no number, where a zero would pass for a chance. */
  private valueAlong(edge: number): number {
    return this.values[this.targetOf(edge)] ?? Number.NaN;
  }

  private chooses(vertex: number): boolean {
    return this.playsBest && this.process.isChoice[vertex] === 1;
  }

  private readonly spend = (work: number): void => {
    this.work += work;
    if (this.work > MOST_WORK) throw new TooSlow();
    this.onWork?.(this.work / MOST_WORK);
  };

  chanceOf(goals: Iterable<number>, play: 'random' | 'best'): Figure {
    const { numbers, ends, isLoopHead, targets } = this.process;
    this.playsBest = play === 'best';
    this.values.fill(0);
    this.gaps.clear();
    for (const goal of goals) this.values[entryAt(numbers, goal)] = 1;
    for (let component = 0, first = 0; component < ends.length; component++) {
      const end = ends[component] ?? Number.NaN;
      if (isLoopHead[end - 1]) this.solveCycle(first, end);
      else this.solveAlone(first);
      first = end;
    }
    this.spend(targets.length);
    return { chance: entryAt(this.values, entryAt(numbers, 0)), error: this.error() };
  }

  /** Errors add up along a path, so the whole is at most that of the worst path through the components. */
  private error(): number {
    const { numbers, ends } = this.process;
    // A value is a ratio of two sums of products, each with one weight from a vertex. So that weight's error counts twice.
    let sum = this.weightErrors.reduce((total, [, error]) => total + 2 * error, 0);
    for (const gap of this.gaps.values()) sum += gap;
    if (sum <= this.precision.enough) return sum;
    const errors = new Float64Array(numbers.length);
    for (const [vertex, error] of this.weightErrors) errors[vertex] = 2 * error;
    let first = 0;
    for (const end of ends) {
      let [own, onward] = [this.gaps.get(first) ?? 0, 0];
      for (let vertex = first; vertex < end; vertex++) own += entryAt(errors, vertex);
      for (let edge = this.firstEdge(first); edge < this.firstEdge(end); edge++)
        if (this.targetOf(edge) < first) onward = Math.max(onward, entryAt(errors, this.targetOf(edge)));
      // Neither 0 nor 1 depends on a weight.
      const isCertain = this.values.subarray(first, end).every(Number.isInteger);
      errors.fill(isCertain ? 0 : own + onward, first, end);
      first = end;
    }
    return entryAt(errors, entryAt(numbers, 0));
  }

  private solveAlone(vertex: number): void {
    const first = this.firstEdge(vertex);
    const end = this.firstEdge(vertex + 1);
    if (first === end) return;
    let value = 0;
    if (this.chooses(vertex)) for (let edge = first; edge < end; edge++) value = Math.max(value, this.valueAlong(edge));
    else {
      for (let edge = first; edge < end; edge++) value += this.weightOf(edge) * this.valueAlong(edge);
      if (value > ROUNDED_ONE) value = this.isCertain(first, end) ? 1 : Math.min(value, NEARLY_CERTAIN);
    }
    this.values[vertex] = value;
  }

  private isCertain(firstEdge: number, endEdge: number): boolean {
    for (let edge = firstEdge; edge < endEdge; edge++) if (this.valueAlong(edge) < 1) return false;
    return true;
  }

  private solveCycle(first: number, end: number): void {
    let least = 1;
    let most = 0;
    for (let edge = this.firstEdge(first); edge < this.firstEdge(end); edge++) {
      if (this.targetOf(edge) >= first) continue;
      least = Math.min(least, this.valueAlong(edge));
      most = Math.max(most, this.valueAlong(edge));
    }
    // Where every way out is worth the same, how play gets there does not matter.
    if (most <= least) this.values.fill(most, first, end);
    else if (!this.solveRound(first, end)) this.solveByBounds(first, end);
  }

  /**
   * Most cycles are a few draws that all lead back to one head. Then one round of it says how likely play is to leave,
   * and with what gain, and the head is worth their ratio. False for any other cycle.
   */
  private solveRound(first: number, end: number): boolean {
    const { values, leaving } = this;
    const head = end - 1;
    for (let vertex = first; vertex < end; vertex++)
      if (this.chooses(vertex) || (this.process.isLoopHead[vertex] && vertex !== head)) return false;
    for (let vertex = first; vertex < end; vertex++) {
      let gain = 0;
      let leaves = 0;
      for (let edge = this.firstEdge(vertex); edge < this.firstEdge(vertex + 1); edge++) {
        const target = this.targetOf(edge);
        if (target === head) continue;
        gain += this.weightOf(edge) * this.valueAlong(edge);
        leaves += this.weightOf(edge) * (target < first ? 1 : entryAt(leaving, target - first));
      }
      values[vertex] = gain;
      leaving[vertex - first] = leaves;
    }
    const leaves = entryAt(leaving, head - first);
    if (leaves < TINY) return false;
    values[head] = Math.min(entryAt(values, head) / leaves, NEARLY_CERTAIN);
    for (let vertex = first; vertex < head; vertex++) this.solveAlone(vertex);
    return true;
  }

  /** A component on its own, with one exit for each worth that leaving it can have. */
  private cycleOf(first: number, end: number): Cycle {
    const exits = new Map<number, number>();
    const [graph, isChoice] = [new Digraph(), new Uint8Array(end - first)];
    for (let vertex = first; vertex < end; vertex++) {
      for (let edge = this.firstEdge(vertex); edge < this.firstEdge(vertex + 1); edge++) {
        const target = this.targetOf(edge);
        const place = target >= first ? target : remembered(exits, this.valueAlong(edge), () => end + exits.size);
        graph.addEdge(place - first, this.weightOf(edge));
      }
      isChoice[graph.closeVertex()] = Number(this.chooses(vertex));
    }
    return { graph, isChoice, exits: [...exits.keys()] };
  }

  private solveByBounds(first: number, end: number): void {
    const whole = this.cycleOf(first, end);
    const { cycle = whole, vertexOf } = whole.isChoice.includes(1) ? collapsed(whole, this.spend) : {};
    const interval = new Interval(cycle, this.spend);
    const gap = interval.narrow(this.precision.gap);
    if (gap > 0) this.gaps.set(first, gap);
    for (let index = 0; index < end - first; index++)
      this.values[first + index] = interval.valueAt(vertexOf?.[index] ?? index);
  }
}
