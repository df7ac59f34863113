import { entryAt } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { add } from '../../expr/arithmetic.js';
import { boundsPass, textsOf } from '../../expr/bounds.js';
import { ANY_NUMBER, hull, type Interval, includes, only } from '../../expr/interval.js';
import { clamped, type Slot } from '../../expr/scope.js';
import { constantOf, unnamed } from '../../expr/tree.js';
import type { CompiledStory, InputNode, Node } from '../../story/model.js';
import { anything } from '../facts/applying.js';
import type { Facts } from '../facts/facts.js';
import { exactly, type Outcome } from '../facts/outcomes.js';
import { writersOf } from '../facts/tracked.js';
import { refillsOf } from '../proof/refills.js';
import type { Liveness } from '../reduce/liveness.js';
import { shiftOf } from '../reduce/reads.js';
import type { Sampler } from '../reduce/samples.js';

/** How finely a visible slot's values are told apart: `coarse` as far as the story names them, `fine` much further. */
export type Grain = 'coarse' | 'fine';

const MOST_NUMBERS = { coarse: 260, fine: 4000 };
const MOST_TEXTS = 200;

/** Splits into cells the values that each slot can ever hold. */
export class Domains {
  constructor(
    private readonly story: CompiledStory,
    private readonly liveness: Liveness,
    private readonly sampler: Sampler,
    private readonly facts: Facts,
  ) {}

  /** What a slot may hold with no write: its start, and any refill that it is asked about with. */
  private unwritten(slot: Slot): Value[] {
    const refills = this.story.mayRunShort.includes(slot) ? refillsOf(slot, this.story) : [];
    return [slot.start, ...refills.map(([, value]) => value)];
  }

  private writersOf(slot: Slot): readonly Node[] {
    return writersOf(this.story).get(slot.index) ?? [];
  }

  private readonly boundsOf = (slot: Slot): Interval => this.facts.everHeld(slot).bounds;

  partsOf(slot: Slot, grain: Grain): Outcome[] {
    if (slot.type === 'boolean') return [exactly(false), exactly(true)];
    return slot.type === 'text' ? this.textParts(slot, grain) : this.numberParts(slot, grain);
  }

  private comparedValues(slot: Slot): Value[] {
    return (this.liveness.uses.get(slot.index) ?? []).flatMap((read) =>
      read.use === 'compare' ? read.value : read.use === 'any' ? (read.hint ?? []) : [],
    );
  }

  private samplesFor(input: InputNode): Value[] {
    const { low: min, high: max } = input.slot.type === 'number' ? this.boundsOf(input.slot) : ANY_NUMBER;
    const bounds = input.whole
      ? { min: Math.ceil(min), max: Math.floor(max), whole: true }
      : { min, max, whole: false };
    return this.sampler.answersTo(input, bounds).moves.map(({ value }) => value);
  }

  /** The values that the story writes in so many words. */
  private namedValues(slot: Slot): Value[] {
    const written = this.writersOf(slot).flatMap((node): readonly Value[] => {
      if (node.kind === 'input') return this.samplesFor(node);
      if (node.kind !== 'assign' || unnamed(node.value.tree).kind === 'slot') return [];
      const constant = constantOf(node.value.tree);
      return constant === undefined ? (slot.type === 'text' && textsOf(node.value.tree)) || [] : [constant];
    });
    return [...this.unwritten(slot), ...written];
  }

  private textParts(slot: Slot, grain: Grain): Outcome[] {
    const { values } = slot;
    if (values) {
      const named = new Set(grain === 'fine' ? values : this.namedValues(slot));
      const others = values.filter((value) => !named.has(value));
      const singles = values.filter((value) => named.has(value) || others.length < 3).map(exactly);
      return others.length < 3 ? singles : [...singles, { results: others, sure: [] }];
    }
    // Free text is copied about, so finely it is told apart by what any text variable is given or compared with.
    const slots = grain === 'fine' ? this.story.slots.filter(({ type }) => type === 'text') : [];
    const texts = [slot, ...slots].flatMap((other) => [...this.namedValues(other), ...this.comparedValues(other)]);
    const except = [...new Set(texts.filter((text) => typeof text === 'string'))].slice(0, MOST_TEXTS);
    return [...except.map(exactly), { results: [], rest: { except }, sure: [] }];
  }

  /** What the slot moves by: each constant that is added to it, and one for anything else. */
  private stepsOf(slot: Slot): number[] {
    const bound = boundsPass(this.boundsOf);
    const steps = this.writersOf(slot).flatMap((node) => {
      if (node.kind === 'enter' || node.kind === 'count') return 1;
      if (node.kind === 'assign' && constantOf(node.value.tree) !== undefined) return [];
      const shift = node.kind === 'assign' ? shiftOf(node) : undefined;
      const { low, high } = shift ? bound(shift) : ANY_NUMBER;
      return low === high ? low : [1, -1];
    });
    return [...new Set(steps)];
  }

  private singleNumbers(slot: Slot, grain: Grain): number[] {
    const bounds = this.boundsOf(slot);
    const numbers = (values: readonly Value[]): number[] => values.filter((value) => typeof value === 'number');
    const [named, compared] = [
      numbers(this.namedValues(slot)).map((value) => clamped(slot, value)),
      numbers(this.comparedValues(slot)),
    ];
    const steps = this.stepsOf(slot);
    // A number that is only compared with constants need not be followed far past them.
    const uses = this.liveness.uses.get(slot.index) ?? [];
    const isOnlyCompared = grain === 'coarse' && uses.every(({ use }) => use === 'compare' || use === 'shift');
    const isBounded = Number.isFinite(bounds.high - bounds.low);
    const margin = isOnlyCompared && !isBounded ? 2 * Math.max(0, ...steps.map(Math.abs)) : Number.POSITIVE_INFINITY;
    const marks = [...named, ...compared].map(only).reduce(hull);
    const singles = new Set(named);
    if (bounds.whole && bounds.high - bounds.low < MOST_NUMBERS[grain]) steps.push(1, -1);
    for (const value of singles) {
      if (singles.size >= MOST_NUMBERS[grain]) break;
      for (const next of steps.map((step) => clamped(slot, add(value, step))))
        if (includes(bounds, next) && next >= marks.low - margin && next <= marks.high + margin) singles.add(next);
    }
    const ends = [bounds.low, bounds.high].filter(Number.isFinite);
    return [...new Set([...singles, ...compared, ...ends])]
      .filter((value) => includes(bounds, value))
      .sort((a, b) => a - b);
  }

  private numberParts(slot: Slot, grain: Grain): Outcome[] {
    const { values, bounds } = this.facts.everHeld(slot);
    if (values) return values.map(exactly);
    const { low, high, whole } = bounds;
    const parts: Outcome[] = [];
    const addGap = (from: number, to: number): void => {
      if (from <= to) parts.push(anything('number', { low: from, high: to, whole }));
    };
    let next = whole ? Math.ceil(low) : low;
    for (const value of this.singleNumbers(slot, grain)) {
      addGap(next, beside(value, -1, whole));
      parts.push(exactly(value));
      next = beside(value, 1, whole);
    }
    addGap(next, whole ? Math.floor(high) : high);
    return parts;
  }
}

const double = new Float64Array(1);
const doubleBits = new BigInt64Array(double.buffer);

/** The nearest number above or below, or the nearest whole one. */
function beside(value: number, direction: 1 | -1, whole: boolean): number {
  if (whole && Number.isSafeInteger(value)) return value + direction;
  if (value === 0) return direction * Number.MIN_VALUE;
  double[0] = value;
  doubleBits[0] = entryAt(doubleBits, 0) + BigInt(direction * Math.sign(value));
  return entryAt(double, 0);
}
