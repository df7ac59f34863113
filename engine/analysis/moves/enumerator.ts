import type { Chance } from '../../base/chance.js';
import type { Json } from '../../base/json.js';
import { entryAt } from '../../base/maps.js';
import { checkRange, Dice, totalWeight, type Weighted } from '../../runtime/dice.js';

const MOST_RESULTS = 2_000_000;
const MOST_DRAWS = 8_000_000;
const MOST_DRAWS_A_STEP = 100;
const SAMPLES_OF_A_WIDE_DRAW = 64;
const MOST_SUMMING = 50_000_000;
const RAREST = 1e-290;

/** The probability of each total of some dice, from the lowest up. */
function totalsOf(count: number, sides: number): Float64Array {
  let odds = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const fewer = odds;
    odds = new Float64Array(fewer.length + sides - 1);
    // Only the rising half is summed, and mirrored: on the way down, the window would lose the tail to rounding.
    let window = 0;
    for (let low = 0, high = odds.length - 1; low <= high; low++, high--) {
      window += (fewer[low] ?? 0) - (fewer[low - sides] ?? 0);
      odds[low] = odds[high] = window / sides;
    }
  }
  return odds;
}

/** Tries every result of chance, by running a step again for each combination of its draws. */
export class Enumerator implements Chance {
  /** The probability of the draws made so far in this run. */
  probability = 1;
  /** Set when there were too many results, and only some were tried. */
  isPartial = false;
  /** Set for good once some result is too unlikely for its probability to be held with any precision. */
  isTooRare = false;
  /** Collects this run's results, when a path is being written down. */
  draws: Json[] | undefined;
  /** While false, each draw gives its first result and no other is tried. */
  isBranching = true;
  private readonly taken: number[] = [];
  private readonly sizes: number[] = [];
  private depth = 0;
  private drawCount = 0;
  private readonly totals = new Map<string, Float64Array>();
  private readonly dice = Dice.fromSeed(0);

  /** Begins a step's first run. */
  reset(): void {
    if (this.taken.length > 0) this.taken.length = this.sizes.length = 0;
    this.isPartial = false;
    this.drawCount = 0;
    this.rewind();
  }

  /** Begins the next run, or returns false after the last. */
  next(): boolean {
    const { taken, sizes } = this;
    while (taken.length > 0 && (taken.at(-1) ?? 0) + 1 >= (sizes.at(-1) ?? 0)) {
      taken.pop();
      sizes.pop();
    }
    if (taken.length === 0) return false;
    if (this.drawCount > MOST_DRAWS) {
      this.isPartial = true;
      return false;
    }
    taken.push((taken.pop() ?? 0) + 1);
    this.rewind();
    return true;
  }

  private rewind(): void {
    this.depth = 0;
    this.probability = 1;
    if (this.draws) this.draws = [];
  }

  /** Which of `size` results this run takes. */
  private branch(size: number): number {
    if (!this.isBranching) return 0;
    this.drawCount++;
    if (this.depth >= MOST_DRAWS_A_STEP) {
      // A step that draws until it likes the result has no last combination.
      this.isPartial = true;
      return this.dice.between(0, size - 1);
    }
    if (this.depth === this.taken.length) {
      this.taken.push(0);
      this.sizes.push(size);
    }
    return this.taken[this.depth++] ?? 0;
  }

  private drawn<T extends Json>(value: T, probability: number): T {
    if (this.isBranching) this.probability *= probability;
    this.isTooRare ||= this.probability < RAREST;
    this.draws?.push(value);
    return value;
  }

  private sampled(low: number, high: number): number {
    this.isPartial ||= this.isBranching;
    const share = this.branch(SAMPLES_OF_A_WIDE_DRAW) / (SAMPLES_OF_A_WIDE_DRAW - 1);
    return this.drawn(low + Math.round((high - low) * share), 1 / SAMPLES_OF_A_WIDE_DRAW);
  }

  /** One of `size` equally likely entries of `random` text, which is no draw of the dice. */
  entry(size: number): number {
    if (this.isBranching) this.probability /= size;
    return this.branch(size);
  }

  pick<T extends Json>(options: Weighted<T>): T {
    const total = totalWeight(options);
    const possible = options.every((option) => option[1] > 0) ? options : options.filter((option) => option[1] > 0);
    const option = possible[this.branch(possible.length)];
    if (!option) throw new Error('the same state and draws led to different choices of chance');
    return this.drawn(option[0], option[1] / total);
  }

  between(low: number, high: number): number {
    checkRange(low, high);
    const size = high - low + 1;
    return size > MOST_RESULTS ? this.sampled(low, high) : this.drawn(low + this.branch(size), 1 / size);
  }

  roll(count: number, sides: number): number {
    checkRange(0, count);
    checkRange(1, sides);
    const size = count * (sides - 1) + 1;
    if (!this.isBranching || size > MOST_RESULTS || size * count > MOST_SUMMING)
      return this.sampled(count, count * sides);
    const key = `${count}d${sides}`;
    const totals = this.totals.get(key) ?? totalsOf(count, sides);
    if (this.totals.size > 20) this.totals.clear();
    this.totals.set(key, totals);
    const above = this.branch(size);
    return this.drawn(count + above, entryAt(totals, above));
  }
}
