import { entryAt, remembered } from '../../base/maps.js';
import { Dice } from '../../runtime/dice.js';
import type { World } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import type { NoveltySearch } from './novelty-search.js';
import type { Guard } from './objectives.js';
import { rootNode, type SearchNode } from './search-node.js';

/** What the beam looks for. */
interface BeamQuery {
  readonly guards: readonly Guard[];
  /** The numbers that may matter to them. */
  readonly slots: readonly number[];
  /** How many states it keeps at each place. */
  readonly width: number;
  /** Whether a state is worth playing to. The world is in it. */
  isNews(step: SearchNode, world: World): boolean;
}

/** One way of judging states: by a guard, if it has one, and then by a weighted sum of the numbers. */
interface Direction {
  readonly guard: number;
  readonly weights: Float64Array;
}

interface Elite {
  readonly step: SearchNode;
  readonly distance: number;
  readonly score: number;
}

/** A state to play to, or else an extreme one, which may be a trap. */
export interface Sample {
  readonly step: SearchNode;
  readonly isExtreme: boolean;
}

/** It goes on for so many layers, and so many more for each that it took to come this near. */
const [PATIENCE, PATIENCE_A_LAYER] = [400, 1];
const [MOST_PLACES, MOST_EXTREMES] = [12, 24];

/**
 * A beam search with friendly dice, for goals that take thousands of moves. Each layer keeps the states that are nearest
 * to each guard, and the best under some fixed random weightings of the numbers, since what helps is not known.
 */
export class Beam {
  private readonly directions: Direction[];
  private readonly kept = new Set<number>();
  private readonly nearest: (Elite | undefined)[] = [];
  private layer: SearchNode[];
  private depth = 0;
  private lastGain = 0;

  constructor(
    private readonly space: NoveltySearch,
    private readonly query: BeamQuery,
  ) {
    const { guards, slots, width } = query;
    const dice = Dice.fromSeed(width);
    const weight = (): number => (dice.between(0, 4) < 2 ? -1 : 1) * 2 ** (dice.between(0, 600) / 100);
    this.directions = Array.from({ length: width }, (_, index) => ({
      guard: index % 2 === 0 && guards.length > 0 ? (index >> 1) % guards.length : -1,
      weights: Float64Array.from(slots, weight),
    }));
    this.layer = [rootNode(space.start)];
  }

  get isOver(): boolean {
    return (
      this.layer.length === 0 ||
      this.space.budget.isSpent ||
      this.depth > PATIENCE + (1 + PATIENCE_A_LAYER) * this.lastGain
    );
  }

  private consider(step: SearchNode, elites: (Elite | undefined)[], samples: Sample[]): void {
    const { guards, slots } = this.query;
    const { world } = this.space.mover;
    const distances = guards.map((guard) => guard.distance(world));
    for (const [index, distance] of distances.entries()) {
      if (distance >= (this.nearest[index]?.distance ?? Number.POSITIVE_INFINITY)) continue;
      this.nearest[index] = { step, distance, score: 0 };
      this.lastGain = this.depth;
      if (distance === 0 && this.depth > 0) samples.push({ step, isExtreme: false }, { step, isExtreme: true });
    }
    for (let index = 0; index < this.directions.length; index++) {
      const { guard, weights } = entryAt(this.directions, index);
      const distance = distances[guard] ?? 0;
      const best = elites[index];
      if (best && distance > best.distance) continue;
      let score = 0;
      for (let at = 0; at < slots.length; at++) score += (weights[at] ?? 0) * (world.numbers[slots[at] ?? 0] ?? 0);
      if (!best || distance < best.distance || score > best.score) elites[index] = { step, distance, score };
    }
    this.space.budget.work += 10 * guards.length + (this.directions.length * (2 + slots.length)) / 8;
  }

  /** Goes one layer deeper. */
  advance(): Sample[] {
    const { space, query, kept } = this;
    const { world } = space.mover;
    const samples: Sample[] = [];
    const byPlace = new Map<Node, (Elite | undefined)[]>();
    const met = new Set<number>();
    const visit = (step: SearchNode): boolean => {
      if (kept.has(step.state) || met.size === met.add(step.state).size) return false;
      if (query.isNews(step, world)) samples.push({ step, isExtreme: false });
      if (world.node.kind !== 'end' && (byPlace.size < MOST_PLACES || byPlace.has(world.node)))
        this.consider(
          step,
          remembered(byPlace, world.node, () => []),
          samples,
        );
      return false;
    };
    for (const step of this.layer) space.onward(step, false, visit);
    const elites = new Set([...byPlace.values()].flatMap((each) => each.flatMap((elite) => elite?.step ?? [])));
    this.layer = [...elites];
    for (const { state } of elites) kept.add(state);
    this.depth++;
    const extremes =
      this.isOver || Number.isInteger(Math.log2(this.depth) / 3) ? this.layer.slice(0, MOST_EXTREMES) : [];
    const nearest = this.isOver ? this.nearest.flatMap((elite) => (elite?.distance ? elite.step : [])) : [];
    return [
      ...samples,
      ...nearest.map((step) => ({ step, isExtreme: false })),
      ...extremes.map((step) => ({ step, isExtreme: true })),
    ];
  }
}
