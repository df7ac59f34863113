import { remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import type { FactState } from '../facts/states.js';
import type { Point } from '../graph/points.js';
import type { Cells } from './cells.js';
import type { SymbolicContext } from './context.js';
import { ALL, type Diagram } from './diagram-store.js';
import { type Box, type Diagrams, leafwise, type Span } from './diagrams.js';
import type { Grain } from './domains.js';
import type { Leaves } from './leaves.js';

/** The slots that an attempt keeps track of. Any other is hidden: at each point, it may hold whatever the facts allow. */
export type Precision = Map<Slot, Grain>;

/** The values of one state. */
export interface Valuation {
  cell(slot: Slot): Cell;
}

/**
 * The story as seen with one precision. A set at a point speaks only of the states that the facts allow there, and
 * says whatever is simplest of the rest.
 */
export class Abstraction {
  readonly leaves: Leaves;
  readonly diagrams: Diagrams;

  private readonly bySlot = new Map<number, Cells>();
  private readonly byLevel = new Map<number, Cells>();
  private readonly boxes = new Map<FactState, Box>();

  constructor(
    readonly context: SymbolicContext,
    readonly precision: Precision,
  ) {
    this.leaves = context.leaves;
    this.diagrams = context.leaves.diagrams;
    for (const [slot, grain] of precision) {
      const cells = context.cellsOf(slot, grain);
      this.bySlot.set(slot.index, cells);
      this.byLevel.set(cells.level, cells);
    }
  }

  /** Undefined for a hidden slot. */
  cellsOf(slot: number): Cells | undefined {
    return this.bySlot.get(slot);
  }

  private boxOf(state: FactState): Box {
    const { context } = this;
    const spans = new Map<number, readonly Span[]>();
    let key = '';
    for (const [level, cells] of this.byLevel) {
      const own = cells.spansWithin(context.facts.domain.states.get(state, cells.slot));
      if (own.length === 0) continue;
      spans.set(level, own);
      key += `${level}:${context.numberOf(own)} `;
    }
    context.effort.charge(2 * this.byLevel.size);
    return remembered(context.boxes, key, () => leafwise({ spans, deepest: Math.max(-1, ...spans.keys()) }));
  }

  /** The diagram, leaving out the states that the facts rule out at a point. */
  at(point: Point, diagram: Diagram): Diagram {
    const state = diagram < 0 ? undefined : this.context.facts.stateAt(point);
    if (!state) return diagram;
    return this.diagrams.confine(
      diagram,
      this.boxes.get(state) ?? remembered(this.boxes, state, () => this.boxOf(state)),
    );
  }

  /** `earlier` holds values from before the move, for the sets that speak of them. */
  includes(set: Diagram, state: Valuation, earlier?: ReadonlyMap<Slot, Cell>): boolean {
    const cellAt = (level: number): number => {
      const cells = this.byLevel.get(level & ~1);
      if (!cells) throw new Error(`No slot has the level ${level}.`);
      return cells.cellOf((level & 1 ? earlier?.get(cells.slot) : undefined) ?? state.cell(cells.slot));
    };
    return this.diagrams.leafFor(set, cellAt) === ALL;
  }
}
