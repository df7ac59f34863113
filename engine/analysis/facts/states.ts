import { entryAt } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { Effort } from '../portfolio/effort.js';
import type { Fact, FactTable } from './fact.js';

/** A fact for each slot that is tracked, in chunks. States are never changed, so neighbours share most of theirs. */
export type FactState = readonly (readonly Fact[])[];

/** Decides what a place holds once a join has added to it. */
type OnGrowth = (place: number, known: Fact, joined: Fact) => Fact;

/** Where each slot lies in a state, and the ways to make one state from others. */
export class FactStates {
  private readonly places: Int32Array;
  private readonly bits: number;
  private readonly mask: number;

  /** A slot may be listed again, for a second place that `get` and `set` know nothing of. */
  constructor(
    readonly tracked: readonly Slot[],
    slots: number,
    private readonly table: FactTable,
    private readonly effort: Effort,
  ) {
    this.places = new Int32Array(slots).fill(-1);
    for (const [place, { index }] of tracked.entries()) if (this.places[index] === -1) this.places[index] = place;
    this.bits = Math.max(3, Math.ceil(Math.log2(tracked.length + 1) / 2));
    this.mask = (1 << this.bits) - 1;
  }

  /** -1 for a slot that is not tracked. */
  placeOf({ index }: Slot): number {
    return this.places[index] ?? -1;
  }

  made(factOf: (slot: Slot, place: number) => Fact): FactState {
    const facts = this.tracked.map(factOf);
    const size = this.mask + 1;
    return Array.from({ length: Math.ceil(facts.length / size) }, (_, chunk) =>
      facts.slice(chunk * size, (chunk + 1) * size),
    );
  }

  at(state: FactState, place: number): Fact {
    return state[place >> this.bits]?.[place & this.mask] ?? this.table.nothing;
  }

  put(state: FactState, place: number, fact: Fact): FactState {
    if (place < 0 || this.at(state, place) === fact) return state;
    const chunk = place >> this.bits;
    this.effort.charge(1 + (state.length >> 4));
    return state.with(chunk, entryAt(state, chunk).with(place & this.mask, fact));
  }

  get(state: FactState, slot: Slot): Fact {
    const place = this.placeOf(slot);
    return place < 0 ? this.table.declared(slot) : this.at(state, place);
  }

  /** Undefined if the fact allows no value, so that no play is in that state. */
  set(state: FactState, slot: Slot, fact: Fact): FactState | undefined {
    return fact === this.table.nothing ? undefined : this.put(state, this.placeOf(slot), fact);
  }

  /** Gives `known` itself if `more` adds nothing. */
  join(known: FactState, more: FactState, onGrowth?: OnGrowth): FactState {
    if (known === more) return known;
    let joined: (readonly Fact[])[] | undefined;
    let work = 1 + (known.length >> 4);
    for (let chunk = 0; chunk < known.length; chunk++) {
      const [own, other] = [known[chunk], more[chunk]];
      if (own === other || !own || !other) continue;
      work += 1 + (own.length >> 4);
      const facts = this.joinChunk(own, other, chunk << this.bits, onGrowth);
      if (facts === own) continue;
      joined ??= [...known];
      joined[chunk] = facts;
    }
    this.effort.charge(work);
    return joined ?? known;
  }

  either(a: FactState | undefined, b: FactState | undefined): FactState | undefined {
    return a && b ? this.join(a, b) : (a ?? b);
  }

  private joinChunk(own: readonly Fact[], other: readonly Fact[], first: number, onGrowth?: OnGrowth): readonly Fact[] {
    let facts: Fact[] | undefined;
    let isOther = true;
    for (let index = 0; index < own.length; index++) {
      const known = own[index];
      const more = other[index];
      if (known === more || !known || !more) continue;
      let fact = this.table.join(known, more);
      if (fact !== known) {
        fact = onGrowth?.(first + index, known, fact) ?? fact;
        facts ??= [...own];
        facts[index] = fact;
      }
      isOther &&= fact === more;
    }
    return facts && isOther ? other : (facts ?? own);
  }
}
