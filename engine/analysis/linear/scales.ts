// Prices such as 4.99 are followed as whole numbers of hundredths. This and `expr/arithmetic.ts` must agree.

import { oncePer } from '../../base/maps.js';
import { boundsPass } from '../../expr/bounds.js';
import { functions } from '../../expr/functions.js';
import type { Interval } from '../../expr/interval.js';
import { arithmetic, negation } from '../../expr/operators.js';
import type { Slot } from '../../expr/scope.js';
import { type Expression, pass } from '../../expr/tree.js';
import type { Facts } from '../facts/facts.js';
import { writersOf } from '../facts/tracked.js';
import { horizonsOf } from './horizons.js';

const SCALES = [1, 10, 100, 1000, 10_000];
/** Play's decimals are exact up to ten times so many of their last place. */
const MOST_UNITS = 1e14;
const NONE = Number.POSITIVE_INFINITY;

const KEEPING_SCALE = new Set([
  arithmetic['+'],
  arithmetic['-'],
  negation,
  functions.min,
  functions.max,
  functions.abs,
]);

const scaleOfNumber = (value: number): number =>
  SCALES.find((scale) => Math.abs(value) * scale < MOST_UNITS && Math.round(value * scale) / scale === value) ?? NONE;

const unlessNone = (scale: number): bigint | undefined => (scale === NONE ? undefined : BigInt(scale));

const fits = (bounds: Interval | undefined, scale: number): boolean =>
  bounds !== undefined && SCALES.includes(scale) && Math.max(-bounds.low, bounds.high) * scale < MOST_UNITS;

/** The power of ten that makes each value of a number whole. A decimal has one only if play keeps it exact. */
export class Scales {
  readonly horizons: ReadonlyMap<Slot, Interval>;
  private readonly scales = new Map<Slot, number>();
  private readonly bound: (expression: Expression) => Interval;
  private scaleOf: (expression: Expression) => number;

  constructor(facts: Facts) {
    const { story, states, effort } = facts.domain;
    const numbers = states.tracked.filter(({ type }) => type === 'number');
    const decimals = numbers.filter((slot) => !facts.everHeld(slot).bounds.whole);
    this.horizons = horizonsOf(numbers, facts);
    this.bound = boundsPass((slot) => ({
      ...(this.horizons.get(slot) ?? facts.everHeld(slot).bounds),
      whole: facts.everHeld(slot).bounds.whole,
    }));
    for (const slot of numbers) this.scales.set(slot, 1);
    const scaleNow = (slot: Slot): number => {
      const ends = [Number(slot.start), slot.min, slot.max].filter(Number.isFinite).map(scaleOfNumber);
      const written = (writersOf(story).get(slot.index) ?? []).map((node) =>
        node.kind === 'assign' ? this.scaleOf(node.value.tree) : NONE,
      );
      effort.charge(20 * written.length);
      const scale = [...ends, ...written].reduce((a, b) => Math.max(a, b), 1);
      return fits(this.horizons.get(slot), scale) ? scale : NONE;
    };
    this.scaleOf = this.freshPass();
    // Scales only grow, and each has few steps to grow by.
    for (let hasGrown = true; hasGrown; this.scaleOf = this.freshPass()) {
      const grown = decimals
        .map((slot) => [slot, scaleNow(slot)] as const)
        .filter(([slot, scale]) => scale !== this.scales.get(slot));
      for (const [slot, scale] of grown) this.scales.set(slot, scale);
      hasGrown = grown.length > 0;
    }
  }

  private freshPass(): (expression: Expression) => number {
    const scaleOf: (expression: Expression) => number = pass((expression) => {
      if (this.bound(expression).whole) return 1;
      const over = (parts: readonly Expression[], join: (a: number, b: number) => number): number => {
        const scale = parts.map(scaleOf).reduce((a, b) => join(a, b));
        return [expression, ...parts].every((each) => fits(this.bound(each), scale)) ? scale : NONE;
      };
      if (expression.kind === 'literal') return scaleOfNumber(Number(expression.value));
      if (expression.kind === 'slot') return this.scales.get(expression.slot) ?? NONE;
      if (expression.kind === 'if')
        return over([...expression.cases.map(({ value }) => value), expression.otherwise], Math.max);
      if (expression.kind !== 'operation') return NONE;
      if (expression.operation === arithmetic['*']) return over(expression.args, (a, b) => a * b);
      return KEEPING_SCALE.has(expression.operation) ? over(expression.args, Math.max) : NONE;
    });
    return scaleOf;
  }

  /** Undefined for a slot that is no number, or may hold any fraction. */
  ofSlot(slot: Slot): bigint | undefined {
    return unlessNone(this.scales.get(slot) ?? NONE);
  }

  of(expression: Expression): bigint | undefined {
    return expression.type === 'number' ? unlessNone(this.scaleOf(expression)) : undefined;
  }
}

export const scalesOf = oncePer((facts: Facts) => new Scales(facts));
