import { entryAt } from '../../base/maps.js';
import type { Cycle } from './cycle.js';
import { eliminate, type Row } from './elimination.js';

/** Two values that differ by less than this share may differ by rounding alone. */
const NOISE = 4e-15;
const DRAWS_FOLLOWED = 3;

/** The edge taken at each choice of a cycle with no end component, and policy iteration to improve on it. */
export class Policy {
  private readonly edges: Uint32Array;

  constructor(private readonly cycle: Cycle) {
    this.edges = Uint32Array.from(cycle.isChoice, (_, vertex) => cycle.graph.firstEdge(vertex));
  }

  /** What each vertex and exit is worth under this policy, if a bonus is paid at each visit to some choices. */
  values(mostWork: number, bonuses?: ReadonlyMap<number, number>): Float64Array | undefined {
    const { graph, isChoice, exits } = this.cycle;
    const rows = new Map<number, Row>();
    for (let vertex = 0; vertex < graph.closed; vertex++) {
      const row: Row = { to: new Map(), leaves: 0, gain: bonuses?.get(vertex) ?? 0 };
      const first = entryAt(this.edges, vertex);
      for (let edge = first; edge < (isChoice[vertex] ? first + 1 : graph.endEdge(vertex)); edge++) {
        const [target, weight] = [graph.targets.at(edge), isChoice[vertex] ? 1 : graph.weights.at(edge)];
        if (target < graph.closed) row.to.set(target, (row.to.get(target) ?? 0) + weight);
        else {
          row.leaves += weight;
          row.gain += weight * entryAt(exits, target - graph.closed);
        }
      }
      rows.set(vertex, row);
    }
    const solved = eliminate(rows, mostWork);
    if (!solved) return undefined;
    const values = new Float64Array(graph.closed + exits.length);
    for (const [vertex, value] of solved) values[vertex] = value;
    values.set(exits, graph.closed);
    return values;
  }

  /** Takes each edge that is plainly better by these values. False if there is none. */
  improve(values: Float64Array): boolean {
    const { graph, isChoice } = this.cycle;
    const along = (edge: number): number => entryAt(values, graph.targets.at(edge));
    let hasChanged = false;
    for (let vertex = 0; vertex < graph.closed; vertex++) {
      if (!isChoice[vertex]) continue;
      for (let edge = graph.firstEdge(vertex); edge < graph.endEdge(vertex); edge++) {
        if (along(edge) <= along(entryAt(this.edges, vertex)) * (1 + NOISE)) continue;
        this.edges[vertex] = edge;
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  /** Whether two vertices are the same draw, as a bet on red and one on black are. */
  private areAlike(one: number, other: number): boolean {
    const { graph, isChoice } = this.cycle;
    if (one === other) return true;
    if (isChoice[one] !== 0 || isChoice[other] !== 0) return false;
    const drawAt = (vertex: number): string =>
      Array.from(
        graph.targetsOf(vertex),
        (target, nth) => `${target} ${graph.weights.at(graph.firstEdge(vertex) + nth)}`,
      )
        .sort()
        .join();
    return drawAt(one) === drawAt(other);
  }

  /** For each vertex, the draw, exit or bonus that this policy goes straight on to, which is worth exactly the same. */
  private destinations(bonuses: ReadonlyMap<number, number>): Uint32Array {
    const { graph, isChoice, exits } = this.cycle;
    const next = Uint32Array.from({ length: graph.closed + exits.length }, (_, vertex) =>
      (isChoice[vertex] && !bonuses.has(vertex)) || (!isChoice[vertex] && graph.targetsOf(vertex).length === 1)
        ? graph.targets.at(entryAt(this.edges, vertex))
        : vertex,
    );
    for (let jump = 1; jump < next.length; jump *= 2)
      for (const [vertex, target] of next.entries()) next[vertex] = entryAt(next, target);
    return next;
  }

  /**
   * An edge that seems no better may be better by less than rounding shows, and that adds up over enough visits. So
   * each such choice is given a bonus that outweighs the doubt. False if none was needed: no edge then beats the values,
   * which makes them an upper bound.
   */
  coverTies(values: Float64Array, bonuses: Map<number, number>): boolean {
    const { graph, isChoice } = this.cycle;
    const destinations = this.destinations(bonuses);
    let hasChanged = false;
    for (let vertex = 0; vertex < graph.closed; vertex++) {
      if (!isChoice[vertex]) continue;
      const value = entryAt(values, vertex);
      const taken = entryAt(destinations, graph.targets.at(entryAt(this.edges, vertex)));
      const isNoBetter = (target: number, depth: number): boolean => {
        const end = entryAt(destinations, target);
        // What an exit is worth is given, so two of them hide nothing.
        const doubt = end < graph.closed || taken < graph.closed ? NOISE : 0;
        if (entryAt(values, end) * (1 + doubt) <= value || end === vertex || this.areAlike(end, taken)) return true;
        return depth > 0 && isChoice[end] === 0 && graph.targetsOf(end).every((next) => isNoBetter(next, depth - 1));
      };
      if (graph.targetsOf(vertex).every((target) => isNoBetter(target, DRAWS_FOLLOWED))) continue;
      bonuses.set(vertex, (bonuses.get(vertex) ?? 0) + 3 * NOISE * value);
      hasChanged = true;
    }
    return hasChanged;
  }
}
