import { remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { MOST_POSSIBLE } from './terms.js';

/** After so many rounds, a variable that still gains values is taken to hold anything. */
const PATIENCE = 5;

/**
 * What lowering has learnt about the whole story, such as the kinds of value that a variable is given. It only
 * grows, and a story is lowered again until nothing in it changes after it was used.
 */
export class Inferences {
  private readonly sets = new Map<string, Set<Value>>();
  private readonly used = new Set<string>();
  private isStale = false;
  private round = 0;

  all(key: string): ReadonlySet<Value> {
    this.used.add(key);
    return remembered(this.sets, key, () => new Set());
  }

  holds(key: string): boolean {
    return this.all(key).size > 0;
  }

  learn(key: string, value: Value = true): void {
    const known = remembered(this.sets, key, () => new Set());
    if (known.has(value)) return;
    known.add(value);
    this.isStale ||= this.used.has(key);
  }

  /** The values that something can hold, unless they are too many or unknown. */
  possible(key: string): ReadonlySet<Value> | undefined {
    return this.holds(`any ${key}`) ? undefined : this.all(`values ${key}`);
  }

  learnPossible(key: string, values: readonly Value[] | undefined): void {
    if (this.sets.get(`any ${key}`)?.size) return;
    const known = this.sets.get(`values ${key}`);
    const isNew = values?.some((value) => !known?.has(value));
    if (!values || (isNew && (this.round > PATIENCE || (known?.size ?? 0) > MOST_POSSIBLE))) this.learn(`any ${key}`);
    else for (const value of values) this.learn(`values ${key}`, value);
  }

  /** Gives the first result that rests on nothing out of date. */
  settle<T>(lower: () => T): T {
    for (; ; this.round++) {
      this.isStale = false;
      this.used.clear();
      const result = lower();
      if (!this.isStale) return result;
    }
  }
}
