import { canonical } from '../../base/values.js';
import type { Named } from '../flow/terms.js';

/** Gives each thing a name of its own: its short one if nothing else wants that, or else its long one, or a number. */
export class Names {
  private readonly given = new Map<Named, string>();
  private readonly numbers = new Map<string, number>();
  private readonly taken: Set<string>;

  constructor(
    private readonly legal: (name: string) => string,
    reserved: Iterable<string> = [],
    /** Each gets its long name, which no other thing can change, so that saves last. */
    private readonly isLasting = false,
  ) {
    this.taken = new Set(reserved);
  }

  /** These come before any that are named later. */
  claim(things: Iterable<Named>): void {
    const wanted = new Map<string | undefined, number>();
    const all = [...new Set(things)].filter(({ names }) => names.length > 0);
    for (const { names } of all) wanted.set(names[0], (wanted.get(names[0]) ?? 0) + 1);
    for (const thing of all.toSorted((a, b) => a.names.length - b.names.length))
      this.of(thing, wanted.get(thing.names[0]) === 1 ? thing.names : thing.names.slice(-1));
  }

  of(thing: Named, wishes = thing.names): string {
    const known = this.given.get(thing);
    if (known !== undefined) return known;
    const names = wishes.slice(this.isLasting ? -1 : 0).map((name) => this.legal(canonical(name)));
    const stem = names.at(-1) ?? 'part';
    let name = names.find((one) => !this.taken.has(one));
    while (name === undefined || this.taken.has(name)) {
      this.numbers.set(stem, (this.numbers.get(stem) ?? 1) + 1);
      name = `${stem}_${this.numbers.get(stem)}`;
    }
    this.taken.add(name);
    this.given.set(thing, name);
    return name;
  }
}

export const asVariableName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}\p{M}_]+/gu, '_').replace(/^(?![\p{L}_])/u, '_');

export const asLooseName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}\p{M}_.-]+/gu, '_').replace(/^(?![\p{L}\p{N}_])/u, '_');
