import { distance } from 'fastest-levenshtein';
import { appendTo } from '../base/maps.js';
import type { Key } from './catalogue.js';

/** The share of a text that may differ from one that it is taken to have been: under the same keys, and elsewhere. */
const MOST_CHANGE = { here: 0.6, elsewhere: 0.25 };
/** These bound the work for one text, however many entries there are. */
const MOST_VOTES = 400;
const MOST_COMPARED = 12;

/** Long runs are rare, so they tell texts apart. A short text may have none left whole by an edit. */
function gramsOf(text: string): Set<string> {
  const runs = (size: number): string[] =>
    Array.from({ length: text.length - size + 1 }, (_, index) => text.slice(index, index + size));
  return new Set([...runs(12), ...(text.length < 60 ? runs(3) : [])]);
}

/** The edit distance as a share of the most that is allowed, so above 1 they are different texts. */
function changeFrom(old: Key, { context, source }: Key): number {
  const most = old.context === context ? MOST_CHANGE.here : MOST_CHANGE.elsewhere;
  const length = Math.max(old.source.length, source.length);
  if (Math.abs(old.source.length - source.length) > most * length) return Number.POSITIVE_INFINITY;
  return distance(old.source, source) / length / most;
}

/** Finds the entry that a new or reworded text most likely was, by an index of n-grams. */
export class Forerunners<Entry extends Key> {
  private readonly bySource = new Map<string, Entry[]>();
  private readonly byContext = new Map<string, Entry[]>();
  private readonly byGram = new Map<string, Entry[]>();
  /** How many of the entries with each source have been given out. */
  private readonly given = new Map<string, number>();

  constructor(private readonly entries: readonly Entry[]) {
    for (const entry of entries) {
      appendTo(this.bySource, entry.source, entry);
      appendTo(this.byContext, entry.context, entry);
    }
  }

  of(text: Key): Entry | undefined {
    const equals = this.bySource.get(text.source);
    if (equals) {
      // In order, so that each "Go on" of many renamed scenes keeps its own translation.
      const count = this.given.get(text.source) ?? 0;
      this.given.set(text.source, count + 1);
      return equals[count] ?? equals[0];
    }
    const neighbours = this.byContext.get(text.context)?.slice(0, 4 * MOST_COMPARED) ?? [];
    return [...new Set([...neighbours, ...this.alike(text.source)])]
      .map((old) => ({ old, change: changeFrom(old, text) }))
      .filter(({ change }) => change <= 1)
      .sort((a, b) => a.change - b.change)[0]?.old;
  }

  /** Those that share the most of a text's rarest n-grams. */
  private alike(source: string): Entry[] {
    if (this.byGram.size === 0)
      for (const entry of this.entries) for (const gram of gramsOf(entry.source)) appendTo(this.byGram, gram, entry);
    const lists = [...gramsOf(source)].map((gram) => this.byGram.get(gram) ?? []).sort((a, b) => a.length - b.length);
    const votes = new Map<Entry, number>();
    let left = MOST_VOTES;
    for (const list of lists) {
      for (const entry of list.slice(0, left)) votes.set(entry, (votes.get(entry) ?? 0) + 1);
      left = Math.max(0, left - list.length);
    }
    const ranked = [...votes].sort(([, a], [, b]) => b - a);
    return ranked.slice(0, MOST_COMPARED).map(([entry]) => entry);
  }
}
