import { type Components, componentsOf } from '../graph/components.js';
import type { Digraph } from '../graph/digraph.js';
import type { NumberList } from '../graph/lists.js';
import { eliminate, type Row } from './elimination.js';

/** A Markov decision process: at a choice the player takes the best edge; elsewhere edges go by weight. */
export interface Process {
  readonly graph: Digraph;
  readonly isChoice: NumberList<Uint8Array>;
}

/** Thrown when the figures would take too long to settle. */
export class TooSlow extends Error {}

const SETTLED = 1e-13;
const FIRST_SWEEPS = 32;
/** A step of elimination costs about this many steps of a sweep. */
const ELIMINATION_COST = 20;
const MOST_ELIMINATION = 4_000_000;
const MOST_WORK = 4e9;

/** The probability of reaching chosen vertices from vertex 0. */
export class Solver {
  private readonly components: Components;
  private readonly values: Float64Array;
  /** The edge taken at each choice. */
  private readonly policy: Uint32Array;
  private playsBest = false;
  private work = 0;

  constructor(private readonly process: Process) {
    this.components = componentsOf(process.graph);
    this.values = new Float64Array(process.graph.closed);
    this.policy = new Uint32Array(process.graph.closed);
  }

  chanceOf(goals: Iterable<number>, play: 'random' | 'best'): number {
    const { members, ends } = this.components;
    this.playsBest = play === 'best';
    this.values.fill(0);
    for (const goal of goals) this.values[goal] = 1;
    for (let component = 0, first = 0; component < ends.length; first = ends.at(component++)) {
      const vertex = members[first] ?? 0;
      if (ends.at(component) - first > 1 || this.components.isLoopHead[vertex])
        this.solveCycle(members.subarray(first, ends.at(component)), component);
      else this.solveAlone(vertex);
    }
    this.spend(this.process.graph.targets.length);
    return Math.min(1, this.values[0] ?? 0);
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK) throw new TooSlow();
  }

  private chooses(vertex: number): boolean {
    return this.playsBest && this.process.isChoice.at(vertex) === 1;
  }

  private solveAlone(vertex: number): void {
    const { graph } = this.process;
    const first = graph.firstEdge(vertex);
    if (first === graph.endEdge(vertex)) return;
    this.policy[vertex] = first;
    this.values[vertex] = this.valueAfter(vertex, 0);
  }

  /** A choice changes its edge only for one that is plainly better, so a tie never leads it round in circles. */
  private valueAfter(vertex: number, margin: number): number {
    const { graph } = this.process;
    const { values } = this;
    const end = graph.endEdge(vertex);
    let value = 0;
    if (!this.chooses(vertex)) {
      for (let edge = graph.firstEdge(vertex); edge < end; edge++)
        value += graph.weights.at(edge) * (values[graph.targets.at(edge)] ?? 0);
      return value;
    }
    value = values[graph.targets.at(this.policy[vertex] ?? 0)] ?? 0;
    for (let edge = graph.firstEdge(vertex); edge < end; edge++) {
      const other = values[graph.targets.at(edge)] ?? 0;
      if (other <= value * (1 + margin)) continue;
      value = other;
      this.policy[vertex] = edge;
    }
    return value;
  }

  private solveCycle(members: Uint32Array, component: number): void {
    const { graph } = this.process;
    let [least, most, edges] = [1, 0, 0];
    for (const vertex of members) {
      this.policy[vertex] = graph.firstEdge(vertex);
      for (let edge = graph.firstEdge(vertex); edge < graph.endEdge(vertex); edge++, edges++) {
        const target = graph.targets.at(edge);
        if (this.components.of[target] === component) continue;
        least = Math.min(least, this.values[target] ?? 0);
        most = Math.max(most, this.values[target] ?? 0);
      }
    }
    // Where every way out is worth the same, how play gets there does not matter.
    if (most <= least) {
      for (const vertex of members) this.values[vertex] = most;
      return;
    }
    // Sweeps settle most cycles at once. For slow ones, exact solving gets as much time as the sweeps have had.
    for (let sweeps = FIRST_SWEEPS; ; sweeps *= 2) {
      for (let sweep = 0; sweep < sweeps; sweep++) {
        this.spend(edges);
        if (this.sweep(members)) return;
      }
      const allowance = Math.min(MOST_ELIMINATION, (sweeps * edges) / ELIMINATION_COST);
      if (allowance < edges) continue;
      for (let round = 0; round < 8 && this.solveExactly(members, component, allowance); round++) {
        this.spend(allowance * ELIMINATION_COST);
        if (this.sweep(members)) return;
      }
    }
  }

  /** True once nothing changes. */
  private sweep(members: Uint32Array): boolean {
    let isSettled = true;
    for (const vertex of members) {
      const value = this.valueAfter(vertex, SETTLED / 10);
      if (Math.abs(value - (this.values[vertex] ?? 0)) > SETTLED * value) isSettled = false;
      this.values[vertex] = value;
    }
    return isSettled;
  }

  private solveExactly(members: Uint32Array, component: number, allowance: number): boolean {
    const { graph } = this.process;
    const rows = new Map<number, Row>();
    for (const vertex of members) {
      const row: Row = { to: new Map(), leaves: 0, gain: 0 };
      const chooses = this.chooses(vertex);
      const first = chooses ? (this.policy[vertex] ?? 0) : graph.firstEdge(vertex);
      for (let edge = first; edge < (chooses ? first + 1 : graph.endEdge(vertex)); edge++) {
        const [target, weight] = [graph.targets.at(edge), chooses ? 1 : graph.weights.at(edge)];
        if (this.components.of[target] === component) row.to.set(target, (row.to.get(target) ?? 0) + weight);
        else {
          row.leaves += weight;
          row.gain += weight * (this.values[target] ?? 0);
        }
      }
      rows.set(vertex, row);
    }
    const solved = eliminate(rows, allowance);
    for (const [vertex, value] of solved ?? []) this.values[vertex] = value;
    return solved !== undefined;
  }
}
