import { entryAt, remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import { anything } from '../facts/applying.js';
import type { Fact } from '../facts/fact.js';
import { boundsOfOutcome, FAILS, isValue, type Outcome, type Outcomes, type Result } from '../facts/outcomes.js';
import type { Diagram } from './diagram-store.js';
import { type Landing, type Leafwise, leafwise, type Span } from './diagrams.js';

/** When a write counts as landing in a set: if it may; if it must; or if it must, unless it fails. */
export type Aiming = 'may' | 'must' | 'must or fail';

/** A slot's values, split into the parts that the diagrams tell apart. Together they hold every value that it can have. */
export class Cells {
  private readonly singles = new Map<Cell, number>();
  /** For a number, each cell's greatest value. They are in order. */
  private readonly highs: number[];
  private readonly leaves = new Map<Fact, readonly Diagram[]>();
  private readonly spans = new Map<Fact, readonly Span[]>();
  private readonly landings = new Map<Aiming, Leafwise<(leaf: Diagram) => Landing>>();

  constructor(
    readonly slot: Slot,
    readonly level: number,
    /** For text, a part with several values comes last. */
    readonly parts: readonly Outcome[],
  ) {
    for (const [index, { sure }] of parts.entries())
      for (const value of sure.filter(isValue))
        this.singles.set(typeof value === 'boolean' ? Number(value) : value, index);
    this.highs = slot.type === 'number' ? parts.map((part) => boundsOfOutcome(part).high) : [];
  }

  /** What each cell holds, with a range cut down by what is known of the slot. */
  leavesIn(outcomes: Outcomes, fact: Fact): readonly Diagram[] {
    const narrowed = (part: Outcome): Outcome => {
      if (!part.rest || 'except' in part.rest) return part;
      const [low, high] = [Math.max(part.rest.low, fact.bounds.low), Math.min(part.rest.high, fact.bounds.high)];
      return low <= high ? anything('number', { low, high, whole: part.rest.whole || fact.bounds.whole }) : part;
    };
    return remembered(this.leaves, fact, () => this.parts.map((part) => outcomes.leafOf(narrowed(part))));
  }

  /** The cells that a fact allows. None are listed if it allows all. */
  spansWithin(fact: Fact): readonly Span[] {
    return remembered(this.spans, fact, () => {
      const spans = this.spansOf(fact.outcome.results, fact.outcome.rest);
      return spans[0]?.[0] === 0 && spans[0][1] === this.parts.length ? [] : spans;
    });
  }

  cellOf(value: Value): number {
    const single = this.singles.get(typeof value === 'boolean' ? Number(value) : value);
    if (single !== undefined) return single;
    let [low, high] = [0, this.parts.length - 1];
    while (low < high && typeof value === 'number') {
      const middle = (low + high) >> 1;
      if (entryAt(this.highs, middle) < value) low = middle + 1;
      else high = middle;
    }
    return high;
  }

  /** Whether the value has a cell to itself. */
  isExact(value: Cell): boolean {
    return this.singles.has(value);
  }

  /**
   * Where a write of each outcome lands. For `may`, any possible cell will do. For `must`, it takes a cell that luck is sure
   * to give, or else all the possible cells, since hidden state picks among them.
   */
  landing(aiming: Aiming, outcomes: Outcomes): Leafwise<(leaf: Diagram) => Landing> {
    const landingOf = ({ results, rest, sure }: Outcome): Landing => {
      const possible = this.spansOf(results, rest);
      if (aiming === 'may') return { any: possible };
      const isCovered =
        (aiming === 'must or fail' || !results.includes(FAILS)) && (rest !== undefined || sure.length < results.length);
      return { any: this.spansOf(sure), every: isCovered ? possible : undefined };
    };
    return remembered(this.landings, aiming, () => {
      const known = new Map<Diagram, Landing>();
      return leafwise((leaf: Diagram) => remembered(known, leaf, () => landingOf(outcomes.at(leaf))));
    });
  }

  private spansOf(results: readonly Result[], rest?: Outcome['rest']): Span[] {
    const spans = results.filter(isValue).map((value): Span => [this.cellOf(value), this.cellOf(value) + 1]);
    if (rest)
      spans.push('except' in rest ? [0, this.parts.length] : [this.cellOf(rest.low), this.cellOf(rest.high) + 1]);
    const merged: [number, number][] = [];
    for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
      const last = merged.at(-1);
      if (last && from <= last[1]) last[1] = Math.max(last[1], to);
      else merged.push([from, to]);
    }
    return merged;
  }
}
