import { entryAt, remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import type { Slot } from '../../expr/scope.js';
import type { Expression } from '../../expr/tree.js';
import type { AssignNode, CompiledStory } from '../../story/model.js';
import { type Point, Points } from '../graph/points.js';
import type { GameSummaries } from '../minigames/summary.js';
import type { Effort } from '../portfolio/effort.js';
import type { Liveness } from '../reduce/liveness.js';
import { risksOfAssigning } from '../reduce/reads.js';
import { Sampler } from '../reduce/samples.js';
import { Cells } from './cells.js';
import type { Diagram } from './diagram-store.js';
import { Domains, type Grain } from './domains.js';
import { Leaves } from './leaves.js';
import { ranksOf } from './order.js';
import { isPlaceLike, whereaboutsOf } from './whereabouts.js';

/** Past this many words, the diagrams of earlier attempts are thrown away. */
const TIDY_FROM = 2 ** 24;

/** What every attempt at one story shares. */
export class SymbolicContext {
  readonly points: Points;
  readonly domains: Domains;
  readonly leaves: Leaves;
  readonly sampler: Sampler;
  /** What expressions come to with all their variables hidden. Each is a leaf, so it outlasts any tidying. */
  readonly blind = new Map<Expression, Diagram>();
  private ranks: Int32Array | undefined;
  private readonly failing = new Map<AssignNode, boolean>();
  private readonly cells = new Map<string, Cells>();
  private readonly whereabouts = new Map<Slot, ReadonlyMap<Point, Value>>();

  constructor(
    readonly story: CompiledStory,
    readonly liveness: Liveness,
    readonly games: GameSummaries,
    readonly effort: Effort,
  ) {
    this.points = new Points(story);
    this.sampler = new Sampler(story, liveness);
    this.domains = new Domains(story, liveness, this.sampler);
    this.leaves = new Leaves(effort);
  }

  /** Call this only between attempts. */
  tidy(): void {
    if (this.leaves.diagrams.size > TIDY_FROM) this.leaves.startAfresh();
  }

  /** Every attempt asks this of every assignment. */
  canFail(node: AssignNode): boolean {
    return remembered(this.failing, node, () => risksOfAssigning(node, this.story) !== undefined);
  }

  /** Each slot has two levels for each grain: its own, and under that its value before the move. */
  cellsOf(slot: Slot, grain: Grain): Cells {
    return remembered(this.cells, `${slot.index} ${grain}`, () => {
      this.ranks ??= ranksOf(this.story);
      const rank = entryAt(this.ranks, slot.index) + (this.isPlaceLike(slot) ? 0 : this.ranks.length);
      return new Cells(slot, 4 * rank + (grain === 'fine' ? 2 : 0), this.domains.partsOf(slot, grain));
    });
  }

  private isPlaceLike(slot: Slot): boolean {
    return isPlaceLike(slot, this.domains.writersOf(slot));
  }

  /** A variable that excuses is asked about with values that it cannot have where play is, so it has none. */
  whereaboutsOf(slot: Slot): ReadonlyMap<Point, Value> {
    return remembered(this.whereabouts, slot, () =>
      this.points.isExact && this.isPlaceLike(slot) && !this.story.mayDoom.flat().includes(slot)
        ? whereaboutsOf(slot, this.points)
        : new Map(),
    );
  }
}
