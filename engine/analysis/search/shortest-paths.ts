import { entryAt, remembered } from '../../base/maps.js';
import { indexList, type NumberList } from '../graph/lists.js';
import { endKey } from '../minigames/paths.js';
import { ASKS, IS_GAME, type Search } from './search.js';

const UNREACHED = 0xffffffff;

export interface Hop {
  readonly state: number;
  /** Which of the state's moves is taken. */
  readonly move: number;
  readonly target: number;
}

/** The fewest answers from the start to every state. Chance and automatic steps are free. */
export class ShortestPaths {
  private readonly answers: Uint32Array;
  private readonly parents: Uint32Array;

  constructor(private readonly search: Search) {
    this.answers = new Uint32Array(search.size);
    this.parents = new Uint32Array(search.size);
    this.measure();
  }

  private cost(state: number, move: number): number {
    const traits = this.search.traitsOf(state);
    const summary = traits & IS_GAME ? this.search.summaries.get(state) : undefined;
    if (!summary) return traits & ASKS ? 1 : 0;
    const end = summary.ends[move];
    return end ? summary.paths.answersTo(endKey(end, summary.wanted)) : 0;
  }

  /** Dijkstra's algorithm, with a bucket for each distance. Run again once more of a minigame's paths are known. */
  measure(): void {
    const { graph } = this.search;
    const { answers, parents } = this;
    answers.fill(UNREACHED);
    answers[0] = 0;
    const buckets = new Map<number, NumberList<Uint32Array>>();
    remembered(buckets, 0, indexList).push(0);
    for (let distance = 0; buckets.size > 0; buckets.delete(distance++)) {
      const bucket = buckets.get(distance);
      for (let next = 0; bucket && next < bucket.length; next++) {
        const state = bucket.at(next);
        if (answers[state] !== distance) continue;
        const first = graph.firstEdge(state);
        for (let edge = first; edge < graph.endEdge(state); edge++) {
          const target = graph.targets.at(edge);
          if (this.answersTo(target) <= distance) continue;
          const total = distance + this.cost(state, edge - first);
          if (total >= this.answersTo(target)) continue;
          answers[target] = total;
          parents[target] = state;
          remembered(buckets, total, indexList).push(target);
        }
      }
    }
  }

  answersTo(state: number): number {
    return entryAt(this.answers, state);
  }

  nearest(states: Iterable<number>): number | undefined {
    let best: number | undefined;
    for (const state of states) if (best === undefined || this.answersTo(state) < this.answersTo(best)) best = state;
    return best;
  }

  /** Undefined if the path has more than `mostHops`. */
  hopsTo(goal: number, mostHops: number): Hop[] | undefined {
    const { graph } = this.search;
    const hops: Hop[] = [];
    for (let target = goal; target !== 0; target = entryAt(this.parents, target)) {
      const state = entryAt(this.parents, target);
      const first = graph.firstEdge(state);
      let move = -1;
      for (let edge = first; edge < graph.endEdge(state); edge++) {
        if (graph.targets.at(edge) !== target) continue;
        if (move < 0 || this.cost(state, edge - first) < this.cost(state, move)) move = edge - first;
      }
      if (hops.push({ state, move, target }) > mostHops) return undefined;
    }
    return hops.reverse();
  }
}
