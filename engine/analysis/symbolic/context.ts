import { entryAt, remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { CompiledStory } from '../../story/model.js';
import type { Facts } from '../facts/facts.js';
import { placeLikeSlots } from '../facts/tracked.js';
import type { Points } from '../graph/points.js';
import type { GuidedPlayer } from '../guided/player.js';
import type { GameSummaries } from '../minigames/summary.js';
import type { Effort } from '../portfolio/effort.js';
import type { Liveness } from '../reduce/liveness.js';
import type { Sampler } from '../reduce/samples.js';
import { Cells } from './cells.js';
import type { Box, Span } from './diagrams.js';
import { Domains, type Grain } from './domains.js';
import { Leaves } from './leaves.js';
import { ranksOf } from './order.js';

/** Past this many words, the diagrams of earlier attempts are thrown away. */
const TIDY_FROM = 2 ** 23;

/** What the provers of one story share, whatever they take to be known. */
export interface Shared {
  readonly story: CompiledStory;
  readonly liveness: Liveness;
  readonly games: GameSummaries;
  readonly effort: Effort;
  readonly sampler: Sampler;
  readonly player: GuidedPlayer;
}

/** What every attempt on one set of facts shares. */
export class SymbolicContext implements Shared {
  readonly story: CompiledStory;
  readonly liveness: Liveness;
  readonly games: GameSummaries;
  readonly effort: Effort;
  readonly sampler: Sampler;
  readonly player: GuidedPlayer;
  readonly points: Points;
  readonly boxes = new Map<string, Box>();
  private readonly domains: Domains;
  private readonly cells = new Map<string, Cells>();
  private readonly numbers = new Map<readonly Span[] | string, number>();

  /** The facts must be solved. */
  constructor(
    shared: Shared,
    readonly facts: Facts,
    readonly leaves = new Leaves(shared.effort),
  ) {
    ({ story: this.story, liveness: this.liveness, games: this.games } = shared);
    ({ effort: this.effort, sampler: this.sampler, player: this.player } = shared);
    this.points = facts.points;
    this.domains = new Domains(this.story, this.liveness, this.sampler, facts);
  }

  /** The context for other facts, such as those that follow from one state. */
  given(facts: Facts): SymbolicContext {
    return new SymbolicContext(this, facts, this.leaves);
  }

  /** Call this only between attempts. */
  tidy(): void {
    if (this.leaves.diagrams.size > TIDY_FROM) this.leaves.startAfresh();
  }

  /** Equal for equal lists. */
  numberOf(spans: readonly Span[]): number {
    const { numbers } = this;
    return remembered(numbers, spans, () => remembered(numbers, String(spans), () => numbers.size));
  }

  /** Each slot has two levels for each grain: its own, and under that its value before the move. */
  cellsOf(slot: Slot, grain: Grain): Cells {
    return remembered(this.cells, `${slot.index} ${grain}`, () => {
      const ranks = ranksOf(this.story);
      const rank = entryAt(ranks, slot.index) + (placeLikeSlots(this.story).has(slot) ? 0 : ranks.length);
      const parts = this.domains.partsOf(slot, grain);
      this.effort.charge(20 * parts.length);
      return new Cells(slot, 4 * rank + (grain === 'fine' ? 2 : 0), parts);
    });
  }
}
