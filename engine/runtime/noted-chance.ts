import type { Chance } from '../base/chance.js';
import type { Json } from '../base/json.js';
import type { Weighted } from './dice.js';

/** Keeps the results of one move, so that a walkthrough can force them again. */
export class NotedChance implements Chance {
  readonly results: Json[] = [];

  constructor(private readonly chance: Chance) {}

  private noted<T extends Json>(result: T): T {
    this.results.push(result);
    return result;
  }

  pick<T extends Json>(options: Weighted<T>): T {
    return this.noted(this.chance.pick(options));
  }

  between(low: number, high: number): number {
    return this.noted(this.chance.between(low, high));
  }

  roll(count: number, sides: number): number {
    return this.noted(this.chance.roll(count, sides));
  }
}
