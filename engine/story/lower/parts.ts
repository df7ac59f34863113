import { remembered } from '../../base/maps.js';
import { type Location, locationKey } from '../../base/source.js';
import type { Slot } from '../../expr/scope.js';
import { nameOfPart, type Part, type PartOf } from '../parts.js';
import { addSlot } from '../slots.js';

const SHARED: readonly Part['kind'][] = ['everywhere', 'take', 'drop', 'drop-menu', 'never-mind'];

/** Collects a story's parts, and the slots that have no written name. */
export class PartBuilder {
  readonly root: Part = { kind: 'story', parent: undefined, isShared: false, counter: undefined };
  readonly all: Part[] = [this.root];
  readonly slots: Slot[];
  private readonly owners = new Map<Slot, Part>();
  private readonly shared = new Map<Part, Map<object | string, Part>>();
  private readonly sharedNames = new Map<object | string, string>();
  private readonly counters = new Map<string, Slot>();
  private readonly spares = new Map<string, Slot>();
  private readonly uses = new Map<string, number>();

  constructor(declared: readonly Slot[]) {
    this.slots = [...declared];
  }

  /** What every room shares is lowered again in each, and is one part for all. */
  add(parent: Part, what: PartOf, counter?: Slot): Part {
    const isShared = parent.isShared || SHARED.includes(what.kind);
    const make = (): Part => {
      const part = { parent, isShared, counter, ...what };
      if (counter && !this.owners.has(counter)) this.owners.set(counter, part);
      this.all.push(part);
      return part;
    };
    if (!isShared) return make();
    const siblings = remembered(this.shared, parent, () => new Map<object | string, Part>());
    return remembered(siblings, 'written' in what ? what.written : `${what.kind} ${nameOfPart(what)}`, make);
  }

  ownerOf(counter: Slot): Part {
    return this.owners.get(counter) ?? this.root;
  }

  /**
   * The name itself at its first use, and numbered from the second. What every room shares gives `sharedAs`, and has one
   * name for all. Which entries a seed's `random` paragraphs show depends on these names, so they must not change.
   */
  unique(name: string, sharedAs?: object | string | false): string {
    if (sharedAs) return remembered(this.sharedNames, sharedAs, () => this.unique(name));
    const use = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, use);
    return use === 1 ? name : this.unique(`${name} (${use})`);
  }

  /** A name for the counter of something that is written inside a part. */
  nameWithin({ isShared }: Part, name: string, at: Location): string {
    return this.unique(name, isShared && `${locationKey(at)} ${name}`);
  }

  counter(name: string): Slot {
    return remembered(this.counters, name, () => addSlot(this.slots, 'chosen', name, 0));
  }

  /** Holds a value on its way into the variable. */
  spareFor({ name, start }: Slot): Slot {
    return remembered(this.spares, name, () => addSlot(this.slots, 'vars', `(next) ${name}`, start));
  }
}
