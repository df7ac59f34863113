import { remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import { addSlot } from '../slots.js';

/**
 * The names by which saves know counters and places. Equal names are numbered in the order in which they are asked
 * for, so that order is part of the save format: lowering must keep to it.
 */
export class Identities {
  readonly slots: Slot[];
  /** Counters by choice id and by default identity. */
  readonly chosen: Map<string, Slot>;
  /** The counters of the steps that are lowered again in every room. */
  readonly shared = new Set<Slot>();
  private readonly ofShared = new Map<object | string, string>();
  private readonly spares = new Map<string, Slot>();
  private readonly uses = new Map<string, number>();

  constructor(declared: readonly Slot[]) {
    this.slots = [...declared];
    this.chosen = new Map(declared.filter(({ kind }) => kind === 'chosen').map((slot) => [slot.name, slot]));
  }

  /** The name itself at its first use, and numbered from the second. */
  unique(name: string): string {
    const use = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, use);
    return use === 1 ? name : this.unique(`${name} (${use})`);
  }

  /** As `unique`, but a part that every room shares has one name for all. `part` tells it from the others. */
  uniqueFor(part: object | string, name: string, isShared: boolean): string {
    return isShared ? remembered(this.ofShared, part, () => this.unique(name)) : this.unique(name);
  }

  /** Holds a value on its way into the variable. */
  spareFor({ name, start }: Slot): Slot {
    return remembered(this.spares, name, () => addSlot(this.slots, 'vars', `(next) ${name}`, start));
  }

  /** Lets a save find the counters of a choice id, or of a scene's choices, by a former name. */
  alsoKnowAs(former: string, present: string): void {
    for (const [name, counter] of [...this.chosen]) {
      const alias = former + name.slice(present.length);
      if ((name === present || name.startsWith(`${present} > `)) && !this.chosen.has(alias))
        this.chosen.set(alias, counter);
    }
  }

  counter(name: string): Slot {
    return remembered(this.chosen, name, () => addSlot(this.slots, 'chosen', name, 0));
  }
}
