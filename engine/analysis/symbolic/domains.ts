import { appendTo, entryAt } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { add } from '../../expr/arithmetic.js';
import { boundsPass, declaredBounds, textsOf } from '../../expr/bounds.js';
import { ANY_NUMBER, hull, type Interval, includes, only } from '../../expr/interval.js';
import { clamped, type Slot } from '../../expr/scope.js';
import { constantOf, unnamed } from '../../expr/tree.js';
import type { CompiledStory, InputNode, Node } from '../../story/model.js';
import { anything } from '../facts/applying.js';
import { exactly, type Outcome, storedBetween } from '../facts/outcomes.js';
import { Shapes } from '../facts/shapes.js';
import { excusingRefills, type Refill } from '../proof/refills.js';
import { writesOf } from '../reduce/flow.js';
import type { Liveness } from '../reduce/liveness.js';
import { shiftOf } from '../reduce/reads.js';
import type { Sampler } from '../reduce/samples.js';

/** How finely a visible slot's values are told apart: `coarse` as far as the story names them, `fine` much further. */
export type Grain = 'coarse' | 'fine';

const MOST_NUMBERS = { coarse: 260, fine: 4000 };
const MOST_TEXTS = 200;
/** A bound that has moved in this many rounds is taken to move for ever. */
const PATIENCE = 3;

const same = (a: Interval, b: Interval): boolean => a.low === b.low && a.high === b.high && a.whole === b.whole;

/** The values that each slot can ever hold, wherever play is, and how to split them into cells. */
export class Domains {
  private readonly writers = new Map<number, Node[]>();
  private readonly bounds = new Map<Slot, Interval>();
  private readonly refills: readonly Refill[];

  constructor(
    private readonly story: CompiledStory,
    private readonly liveness: Liveness,
    private readonly sampler: Sampler,
  ) {
    for (const node of story.nodes) for (const slot of writesOf(node)) appendTo(this.writers, slot, node);
    this.refills = excusingRefills(story);
    this.findBounds();
  }

  /** What a slot may hold with no write: its start, and any refill that it is asked about with. */
  private unwritten(slot: Slot): Value[] {
    return [slot.start, ...this.refills.flatMap(([refilled, value]) => (refilled === slot ? value : []))];
  }

  private unwrittenBounds(slot: Slot): Interval {
    return this.unwritten(slot).map(Number).map(only).reduce(hull);
  }

  writersOf(slot: Slot): readonly Node[] {
    return this.writers.get(slot.index) ?? [];
  }

  private boundsOf = (slot: Slot): Interval => this.bounds.get(slot) ?? declaredBounds(slot);

  /** Bounds grow until no write passes them; then, being safe, they are worked out again from themselves, to tighten. */
  private findBounds(): void {
    const numbers = this.story.slots.filter(({ kind, type }) => kind === 'vars' && type === 'number');
    const shapes = new Shapes();
    const distinct = new Map<Slot, Node[]>();
    for (const slot of numbers) {
      const byShape = new Map(
        this.writersOf(slot).map((node) => [node.kind === 'assign' ? shapes.of(node.value.tree) : node, node]),
      );
      distinct.set(slot, [...byShape.values()]);
      this.bounds.set(slot, this.unwrittenBounds(slot));
    }
    for (let round = 0, hasMoved = true; hasMoved; round++) {
      hasMoved = false;
      for (const [slot, writers] of distinct) {
        const known = this.boundsOf(slot);
        const { low, high, whole } = hull(known, this.written(slot, writers));
        const isWidened = round >= PATIENCE;
        const next = {
          low: isWidened && low < known.low ? slot.min : low,
          high: isWidened && high > known.high ? slot.max : high,
          whole,
        };
        hasMoved ||= !same(known, next);
        this.bounds.set(slot, next);
      }
    }
    for (const [slot, writers] of [...distinct, ...distinct]) this.bounds.set(slot, this.written(slot, writers));
  }

  private written(slot: Slot, writers: readonly Node[]): Interval {
    const bound = boundsPass(this.boundsOf);
    const given = (node: Node): Interval => {
      if (node.kind === 'assign') return bound(node.value.tree);
      if (node.kind !== 'input') return ANY_NUMBER;
      const [low, high] = [
        node.min ? bound(node.min.tree).low : slot.min,
        node.max ? bound(node.max.tree).high : slot.max,
      ];
      return { low: Math.min(low, high), high, whole: node.whole };
    };
    return writers.reduce((all, node) => hull(all, storedBetween(slot, given(node))), this.unwrittenBounds(slot));
  }

  /** All that is known of a slot that is hidden. */
  anyValueOf(slot: Slot): Outcome {
    if (this.writersOf(slot).length === 0) return exactly(slot.start);
    return slot.values ? { results: slot.values, sure: [] } : anything(slot.type, this.boundsOf(slot));
  }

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
    const { low, high, whole } = this.boundsOf(slot);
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
