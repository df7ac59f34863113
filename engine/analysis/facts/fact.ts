import { remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { declaredBounds } from '../../expr/bounds.js';
import { ANY_NUMBER, hull, type Interval } from '../../expr/interval.js';
import { admits, clamped, type Slot } from '../../expr/scope.js';
import { ANY_TEXT, boundsOfOutcome, isValue, type Outcome, storedBetween } from './outcomes.js';

/** The values that a slot or an expression may have: a list, a range of numbers, or any text. Equal facts are one object. */
export interface Fact {
  readonly id: number;
  /** In order. Undefined if they are too many to list. */
  readonly values: readonly Value[] | undefined;
  /** Any number, unless the values are numbers. */
  readonly bounds: Interval;
  readonly outcome: Outcome;
}

const MOST_LISTED = 128;
const LONGEST_TEXT = 1000;

/** How many whole numbers a range holds; infinite unless it holds only those, and exactly. */
export function countIn({ low, high, whole }: Interval): number {
  return whole && Number.isSafeInteger(low) && Number.isSafeInteger(high) ? high - low + 1 : Number.POSITIVE_INFINITY;
}

export const sizeOf = ({ values, bounds }: Fact): number => values?.length ?? countIn(bounds);

export const numbersIn = (range: Interval): number[] =>
  Array.from({ length: countIn(range) }, (_, index) => range.low + index);

/** The values of two ordered lists, in order. */
function merged(first: readonly Value[], second: readonly Value[]): Value[] {
  const values: Value[] = [];
  let next = 0;
  for (const value of first) {
    for (let other = second[next]; other !== undefined && other <= value; other = second[++next])
      if (other < value) values.push(other);
    values.push(value);
  }
  return next < second.length ? values.concat(second.slice(next)) : values;
}

/** Makes each fact once, and combines them. */
export class FactTable {
  private readonly byKey = new Map<string, Fact>();
  private readonly singles = new Map<Value, Fact>();
  private readonly joins = new Map<number, Fact>();
  private readonly removals = new Map<Fact, Map<Value, Fact>>();
  private readonly textNumbers = new Map<Value, number>();
  private readonly declarations = new Map<Slot, Fact>();
  readonly nothing = this.made('', [], undefined);
  readonly anyText = this.made('text', undefined, ANY_TEXT);

  private made(key: string, values: readonly Value[] | undefined, rest: Outcome['rest']): Fact {
    return remembered(this.byKey, key, () => {
      const outcome = { results: values ?? [], rest, sure: values?.length === 1 ? values : [] };
      return { id: this.byKey.size, values, bounds: boundsOfOutcome(outcome), outcome };
    });
  }

  only(value: Value): Fact {
    return this.singles.get(value) ?? remembered(this.singles, value, () => this.listing([value]));
  }

  listing(given: Iterable<Value>): Fact {
    return this.ordered([...new Set(given)].sort((a, b) => (a < b ? -1 : 1)));
  }

  private ordered(values: readonly Value[]): Fact {
    const [first] = values;
    if (first === undefined) return this.nothing;
    if (typeof first === 'string' && values.some((text) => String(text).length > LONGEST_TEXT)) return this.anyText;
    if (typeof first === 'number' && values.length > MOST_LISTED)
      return this.between(boundsOfOutcome({ results: values, sure: [] }));
    if (typeof first !== 'string') return this.made(values.join(), values, undefined);
    const { textNumbers } = this;
    const numbers = values.map(
      (text) => textNumbers.get(text) ?? remembered(textNumbers, text, () => textNumbers.size),
    );
    return this.made(`"${numbers.join()}`, values, undefined);
  }

  between(range: Interval): Fact {
    const { whole } = range;
    const [low, high] = whole ? [Math.ceil(range.low) + 0, Math.floor(range.high) + 0] : [range.low, range.high];
    if (!(low <= high)) return this.nothing;
    if (low === high && Number.isFinite(low)) return this.only(low);
    const rest = { low, high, whole };
    return countIn(rest) <= MOST_LISTED
      ? this.listing(numbersIn(rest))
      : this.made(`${low} ${high} ${whole}`, undefined, rest);
  }

  /** Its failures are left out. */
  of({ results, rest }: Outcome): Fact {
    const listed = this.listing(results.filter(isValue));
    return rest ? this.join(listed, 'except' in rest ? this.anyText : this.between(rest)) : listed;
  }

  /** All that the slot's declaration allows. */
  declared(slot: Slot): Fact {
    return remembered(this.declarations, slot, () => {
      if (slot.type === 'boolean') return this.listing([false, true]);
      if (slot.type === 'number') return this.between(declaredBounds(slot));
      return slot.values ? this.listing(slot.values) : this.anyText;
    });
  }

  join(a: Fact, b: Fact): Fact {
    if (a === b || b === this.nothing) return a;
    if (a === this.nothing) return b;
    const key = a.id < b.id ? a.id * 2 ** 26 + b.id : b.id * 2 ** 26 + a.id;
    return this.joins.get(key) ?? remembered(this.joins, key, () => this.union(a, b));
  }

  private union(a: Fact, b: Fact): Fact {
    if (a === this.anyText || b === this.anyText) return this.anyText;
    if (!a.values || !b.values) return this.between(hull(a.bounds, b.bounds));
    const values = merged(a.values, b.values);
    return values.length === a.values.length ? a : values.length === b.values.length ? b : this.ordered(values);
  }

  /** A listed fact, less one value. */
  without(fact: Fact, value: Value): Fact {
    const { values } = fact;
    if (!values?.includes(value)) return fact;
    const known = remembered(this.removals, fact, () => new Map<Value, Fact>());
    return remembered(known, value, () => this.ordered(values.filter((other) => other !== value)));
  }

  /** Those of a number's values that lie between two bounds. */
  within(fact: Fact, low = ANY_NUMBER.low, high = ANY_NUMBER.high): Fact {
    const { values, bounds } = fact;
    if (low <= bounds.low && high >= bounds.high) return fact;
    if (values) return this.ordered(values.filter((value) => Number(value) >= low && Number(value) <= high));
    return this.between({ low: Math.max(low, bounds.low), high: Math.min(high, bounds.high), whole: bounds.whole });
  }

  /** What a slot holds once one of these values is stored in it. */
  stored(slot: Slot, fact: Fact): Fact {
    const { values, bounds } = fact;
    if (slot.type === 'boolean' || fact === this.nothing) return fact;
    if (slot.type === 'text') {
      if (!values) return this.declared(slot);
      const isAdmitted = (text: Value): boolean => admits(slot, String(text));
      if (!slot.values && values.length > MOST_LISTED) return this.anyText;
      return values.every(isAdmitted) ? fact : this.listing(values.filter(isAdmitted));
    }
    if (bounds.low >= slot.min && bounds.high <= slot.max) return fact;
    return values
      ? this.listing(values.map((value) => clamped(slot, Number(value))))
      : this.between(storedBetween(slot, bounds));
  }
}
