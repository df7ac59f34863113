import type { Json } from './json.js';

/** The only source of luck. Play passes a seeded generator; the checker passes one that tries every result. */
export interface Chance {
  /** One of the values, each as likely as its weight. */
  pick<T extends Json>(options: readonly (readonly [value: T, weight: number])[]): T;
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  /** The total of `count` dice. */
  roll(count: number, sides: number): number;
}
