import type { Choice } from '../../story/model.js';
import type { Hop } from '../search/shortest-paths.js';

/** A state, and through `before`, a way to it. */
export interface SearchNode {
  readonly state: number;
  readonly before: SearchNode | undefined;
  /** Which way was taken from the state before. */
  readonly move: number;
  readonly choice: Choice | undefined;
  readonly isExcused: boolean;
  /** The slots that have left their start values on the way, as bits, and how many they are. */
  changed: bigint;
  progress: number;
}

export const rootNode = (state: number): SearchNode => ({
  state,
  before: undefined,
  move: 0,
  choice: undefined,
  isExcused: false,
  changed: 0n,
  progress: 0,
});

export function hopsTo(last: SearchNode): Hop[] {
  const hops: Hop[] = [];
  for (let step = last; step.before; step = step.before)
    hops.push({ state: step.before.state, move: step.move, target: step.state });
  return hops.reverse();
}

/** First in, first out, among the steps of the highest level. */
export class Frontier {
  private readonly levels: { readonly steps: SearchNode[]; next: number }[] = [];

  add(step: SearchNode, level: number): void {
    while (this.levels.length <= level) this.levels.push({ steps: [], next: 0 });
    this.levels[level]?.steps.push(step);
  }

  take(): SearchNode | undefined {
    for (let level = this.levels.at(-1); level; level = this.levels.at(-1)) {
      if (level.next < level.steps.length) return level.steps[level.next++];
      this.levels.pop();
    }
    return undefined;
  }
}
