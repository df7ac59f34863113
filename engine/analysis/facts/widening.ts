import { lazily, remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import { type Expression, partsOf, pass } from '../../expr/tree.js';
import type { CompiledStory } from '../../story/model.js';
import { steeringReads, valueReads } from '../reduce/reads.js';
import type { Fact, FactTable } from './fact.js';
import { writersOf } from './tracked.js';

/** How often a loop may add to a number before it is widened, and before that skips to the furthest threshold. */
const [PATIENCE, HASTE] = [2, 6];
/** Texts have no order to widen along, so they are given longer; unless there are many to come. */
const [PATIENCE_FOR_TEXT, MANY_TEXTS] = [12, 16];

const constantsIn: (expression: Expression) => readonly number[] = pass((expression) =>
  expression.kind === 'literal' && typeof expression.value === 'number'
    ? [expression.value]
    : [...new Set(partsOf(expression).flatMap(constantsIn))],
);

/** Guesses where a value that a loop keeps changing will stop, so that the analysis of the loop ends. */
export class Widening {
  private readonly thresholds = new Map<Slot, readonly number[]>();

  constructor(
    private readonly story: CompiledStory,
    private readonly table: FactTable,
  ) {}

  private readonly compared = lazily(() => {
    const bySlot = new Map<number, Set<number>>();
    for (const node of this.story.nodes) {
      for (const read of node.kind === 'branch' ? valueReads(node) : (steeringReads(node, this.story) ?? [])) {
        const value = read.use === 'compare' ? read.value : read.use === 'any' ? read.hint : undefined;
        if (typeof value === 'number') remembered(bySlot, read.slot, () => new Set<number>()).add(value);
      }
    }
    return bySlot;
  });

  /** The constants that the slot is compared with, and their neighbours; and those in what it is given. In order. */
  private thresholdsOf(slot: Slot): readonly number[] {
    return remembered(this.thresholds, slot, () => {
      const tested = [...(this.compared().get(slot.index) ?? [])].flatMap((value) => [value - 1, value, value + 1]);
      const given = (writersOf(this.story).get(slot.index) ?? []).flatMap((node) =>
        node.kind === 'assign' ? constantsIn(node.value.tree) : [],
      );
      return [...new Set([0, ...tested, ...given])].sort((a, b) => a - b);
    });
  }

  /** `times` is how often the slot has grown at this place. */
  widened(slot: Slot, known: Fact, grown: Fact, times: number): Fact {
    const { table } = this;
    if (slot.type === 'boolean' || times <= PATIENCE) return grown;
    if (slot.type === 'text') {
      const isHopeless = times > PATIENCE_FOR_TEXT || (slot.values?.length ?? 0) > MANY_TEXTS;
      return isHopeless ? table.join(grown, table.declared(slot)) : grown;
    }
    const { low, high, whole } = grown.bounds;
    const all = this.thresholdsOf(slot);
    const marks = times > HASTE ? all.filter((_, index) => index === 0 || index === all.length - 1) : all;
    const below = Math.max(slot.min, marks.findLast((mark) => mark <= low) ?? slot.min);
    const above = Math.min(slot.max, marks.find((mark) => mark >= high) ?? slot.max);
    return table.between({
      low: low < known.bounds.low ? Math.min(low, below) : low,
      high: high > known.bounds.high ? Math.max(high, above) : high,
      whole,
    });
  }
}
