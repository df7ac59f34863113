import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Chance } from '../base/chance.js';
import type { Json } from '../base/json.js';

export type Weighted<T> = readonly (readonly [value: T, weight: number])[];

/** A well-mixed 32-bit hash. Saved games depend on it: it must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Throws unless the weights can be drawn from, which the plug-in's guard then reports. */
export function totalWeight(options: Weighted<unknown>): number {
  let total = 0;
  for (const [, weight] of options) total += weight >= 0 ? weight : Number.NaN;
  if (total > 0 && Number.isFinite(total)) return total;
  throw new Error('chance.pick needs [value, weight] pairs, with no weight below zero and one above it');
}

export function checkRange(low: number, high: number): void {
  if (Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high) return;
  throw new Error('chance needs whole numbers, with at least one possible result');
}

/** Seeded luck. Its state is part of the game's, so neither undo nor a reload rerolls. */
export class Dice implements Chance {
  private readonly generator: RandomGenerator;

  constructor(state: readonly number[]) {
    // An all-zero state would give zeros for ever.
    this.generator = xoroshiro128plusFromState(state.some((word) => (word | 0) !== 0) ? state : [1, 2, 3, 4]);
  }

  /** Hashed, because neighbouring seeds would give related first rolls. */
  static fromSeed(seed: number): Dice {
    return new Dice([0, 1, 2, 3].map((word) => hashText(`${word} ${seed}`) | 0));
  }

  get state(): readonly number[] {
    return this.generator.getState();
  }

  pick<T extends Json>(options: Weighted<T>): T {
    let rest = totalWeight(options) * uniformFloat64(this.generator);
    for (const [value, weight] of options) {
      rest -= weight;
      if (rest < 0) return value;
    }
    // Rounding left a crumb over; draw again.
    return this.pick(options);
  }

  between(low: number, high: number): number {
    checkRange(low, high);
    return uniformInt(this.generator, low, high);
  }

  roll(count: number, sides: number): number {
    checkRange(0, count);
    let total = 0;
    for (let die = 0; die < count; die++) total += this.between(1, sides);
    return total;
  }
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
