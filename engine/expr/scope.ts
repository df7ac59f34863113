import type { Chance } from '../base/chance.js';
import type { Locale } from '../base/locale.js';
import type { Value, ValueType } from '../base/values.js';

/** One cell of state. Saves know it by kind and name; everything else by its index. */
export interface Slot {
  readonly index: number;
  readonly kind: 'vars' | 'items' | 'visits' | 'chosen';
  readonly name: string;
  readonly type: ValueType;
  readonly start: Value;
  readonly min: number;
  readonly max: number;
  readonly values?: readonly string[];
  /** What is shown for each of its `values` that has a text. */
  readonly shown?: ReadonlyMap<string, string> | undefined;
}

export const VARYINGS = ['sequence', 'cycle', 'shuffle'] as const;

export type Varying = (typeof VARYINGS)[number];

/** What an expression runs against. Booleans, items and counts are kept among the numbers. */
export interface Scope {
  readonly numbers: Float64Array;
  readonly texts: string[];
  chance: Chance;
  readonly locale?: Locale | undefined;
  /** Effort spent since the last question; costly operations add to it so that a loop of them is stopped too. */
  work: number;
  /** Which entry to show, while a text that counts its showings is being filled in. */
  entryOf?: ((varying: Varying, salt: string, entries: number) => number) | undefined;
}

export function clamped(slot: Slot, value: number): number {
  return Math.max(slot.min, Math.min(slot.max, value));
}

/** Storing any other text in the slot is a fault. */
export function admits(slot: Slot, text: string): boolean {
  return slot.values === undefined || slot.values.includes(text);
}
