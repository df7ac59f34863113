import { entryAt } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { ANY_NUMBER, hull, type Interval, includes } from '../../expr/interval.js';
import { clamped, type Slot } from '../../expr/scope.js';
import { type Diagram, indexOfLeaf, leaf } from '../symbolic/diagram-store.js';

export const FAILS = Symbol('fails');

export type Result = Value | typeof FAILS;

/** Values too many to list: numbers between bounds, or any text but some. */
type Rest = Interval | { readonly except: readonly string[] };

/**
 * What an expression can come to, in states that the diagrams do not tell apart. Chance and hidden variables both widen
 * it, but in opposite ways: luck can be hoped for, while a hidden variable may hold the worst of its values.
 */
export interface Outcome {
  /** With `rest`, every result that is possible. */
  readonly results: readonly Result[];
  readonly rest?: Rest | undefined;
  /** The results that some luck gives, whatever is hidden. */
  readonly sure: readonly Result[];
}

export const ANY_TEXT: Rest = { except: [] };

export const exactly = (result: Result): Outcome => ({ results: [result], sure: [result] });

export const isValue = (result: Result): result is Value => result !== FAILS;

export function mayBe({ results, rest }: Outcome, value: Value): boolean {
  if (results.includes(value)) return true;
  if (!rest) return false;
  return 'except' in rest
    ? typeof value === 'string' && !rest.except.includes(value)
    : typeof value === 'number' && includes(rest, value);
}

/** Bounds on a number that has some value. Text and truths count as any number. */
export function boundsOfOutcome({ results, rest }: Outcome): Interval {
  if (rest && 'except' in rest) return ANY_NUMBER;
  let { low, high, whole } = rest ?? { low: ANY_NUMBER.high, high: ANY_NUMBER.low, whole: true };
  for (const value of results) {
    if (value === FAILS) continue;
    if (typeof value !== 'number') return ANY_NUMBER;
    low = Math.min(low, value);
    high = Math.max(high, value);
    whole &&= Number.isInteger(value);
  }
  return low <= high ? { low, high, whole } : ANY_NUMBER;
}

function joinRests(a: Rest | undefined, b: Rest | undefined): Rest | undefined {
  if (!a || !b) return a ?? b;
  return 'except' in a || 'except' in b ? ANY_TEXT : hull(a, b);
}

const common = (lists: readonly (readonly Result[])[]): readonly Result[] =>
  lists.reduce((shared, list) => {
    const members = new Set(list);
    return shared.filter((result) => members.has(result));
  });

/** One of several outcomes, of which those that are `lucky` can be had by luck, and the rest as hidden state decides. */
export function oneOf(possible: readonly Outcome[], lucky: readonly Outcome[]): Outcome {
  return {
    results: possible.flatMap(({ results }) => results),
    rest: possible.map(({ rest }) => rest).reduce(joinRests, undefined),
    sure: [
      ...lucky.flatMap(({ sure }) => sure),
      ...(possible.length > 0 ? common(possible.map(({ sure }) => sure)) : []),
    ],
  };
}

const keyOf = (result: Result): string => (result === FAILS ? '!' : JSON.stringify(result));

/** Numbers each distinct outcome, as a leaf of the diagrams. The first two leaves are taken, by sets. */
export class Outcomes {
  private readonly all: Outcome[] = [exactly(false), exactly(true)];
  private readonly singles = new Map<Result, Diagram>([
    [false, leaf(0)],
    [true, leaf(1)],
  ]);
  private readonly others = new Map<string, Diagram>();

  at(diagram: Diagram): Outcome {
    return entryAt(this.all, indexOfLeaf(diagram));
  }

  single(result: Result): Diagram {
    return this.singles.get(result) ?? this.add(this.singles, result, exactly(result));
  }

  leafOf({ results: listed, rest, sure: luckily }: Outcome): Diagram {
    const results = [...new Set(listed)];
    const [first] = results;
    if (first !== undefined && results.length === 1 && !rest) return this.single(first);
    const sure = [...new Set(luckily)];
    const beyond = rest && ('except' in rest ? JSON.stringify(rest.except) : `${rest.low} ${rest.high} ${rest.whole}`);
    const key = `${results.map(keyOf).sort()}|${sure.map(keyOf).sort()}|${beyond}`;
    return this.others.get(key) ?? this.add(this.others, key, { results, rest, sure });
  }

  private add<Key>(known: Map<Key, Diagram>, key: Key, outcome: Outcome): Diagram {
    const added = leaf(this.all.push(outcome) - 1);
    known.set(key, added);
    return added;
  }
}

/** The bounds of a number once it is clamped to a slot's. */
export function storedBetween(slot: Slot, { low, high, whole }: Interval): Interval {
  const ends = [clamped(slot, low), clamped(slot, high)] as const;
  const staysWhole = (end: number, given: number): boolean => end === given || Number.isInteger(end);
  return { low: ends[0], high: ends[1], whole: whole && staysWhole(ends[0], low) && staysWhole(ends[1], high) };
}
