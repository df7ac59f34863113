import { appendTo, remembered } from '../base/maps.js';
import type { Slot } from '../expr/scope.js';
import { type CallNode, type CompiledStory, isWaiting, perStory, type WaitingNode } from '../story/model.js';
import { isOnce, nameOfPart, type Part } from '../story/parts.js';
import { isOwnSlot } from '../story/slots.js';
import { marksOfBeats } from './beat-marks.js';
import { type Features, lookalikesAmong } from './likeness.js';
import { Marker, type Marks } from './marks.js';

/** What a slot is to a save. `shown` is what the player knows it as, where they know it at all. */
export type Holder = { readonly slot: Slot; readonly shown?: string | undefined } & (
  | { readonly kind: 'vars' | 'items' | 'achievements' | 'visits'; readonly name: string }
  | { readonly kind: 'members'; readonly name: string; readonly set: string }
  | { readonly kind: 'counts'; readonly part: Part }
  | { readonly kind: 'room' }
);

export interface Described extends Features {
  readonly part: Part;
}

function holdersOf(story: CompiledStory): Holder[] {
  const labels = new Map(story.variables.map(({ name, show }) => [name, show]));
  // Where two are for one slot, the later stands.
  return [
    ...[...story.slotsByName.vars].flatMap(([name, slot]): Holder | [] =>
      isOwnSlot(name) ? [] : { kind: 'vars', slot, name, shown: labels.get(name) },
    ),
    ...[...story.sets].flatMap(([set, members]) =>
      [...members.values()].map(({ name, slot, text }): Holder => ({ kind: 'members', slot, set, name, shown: text })),
    ),
    ...story.items.map(
      ({ slot, description }): Holder => ({ kind: 'items', slot, name: slot.name, shown: description }),
    ),
    ...story.achievements.map(
      ({ id, slot, title }): Holder => ({ kind: 'achievements', slot, name: id, shown: title }),
    ),
    ...(story.room ? [{ kind: 'room', slot: story.room } as const] : []),
    ...story.parts.toReversed().flatMap((part): Holder | [] => {
      const slot = part.counter;
      if (slot?.kind !== 'visits') return slot ? { kind: 'counts', slot, part } : [];
      return { kind: 'visits', slot, name: slot.name, shown: story.scenes.get(slot.name)?.title };
    }),
  ];
}

/** A story as saves look things up in it. It is made at the first save, so that loading does not pay for it. */
export class Directory {
  /** By the slot's index. A slot that is empty whenever play waits has none. */
  readonly holders: (Holder | undefined)[];
  private readonly children = new Map<Part | undefined, Part[]>();
  private readonly stops = new Map<Part, (WaitingNode | CallNode)[]>();
  private readonly byId = new Map<string, Part[]>();
  private readonly marker: Marker;
  private readonly beats = new Map<Part | undefined, Map<Part, Marks>>();
  private readonly lookalikes = new Map<Part | undefined, Map<Part, (readonly Described[])[]>>();

  static readonly of = perStory((story): Directory => new Directory(story));

  private constructor(readonly story: CompiledStory) {
    this.marker = new Marker(story.firstNames);
    this.holders = story.slots.map(() => undefined);
    for (const holder of holdersOf(story)) this.holders[holder.slot.index] = holder;
    for (const part of story.parts) {
      appendTo(this.children, part.parent, part);
      if (part.kind === 'choice' && part.name !== undefined) appendTo(this.byId, part.name, part);
    }
    for (const node of story.nodes)
      if ((isWaiting(node) || node.kind === 'call') && node.place) appendTo(this.stops, node.place.part, node);
  }

  describe(part: Part): Described {
    return { part, kind: part.kind, name: nameOfPart(part), marks: this.marksOf(part), once: isOnce(part) };
  }

  private marksOf(part: Part): Marks | undefined {
    const { kind, parent } = part;
    if (kind !== 'beat') return this.marker.of(part);
    return remembered(this.beats, parent, () => marksOfBeats(this.children.get(parent) ?? [], this.marker)).get(part);
  }

  childrenOf(part: Part | undefined): Described[] {
    return (this.children.get(part) ?? []).map((child) => this.describe(child));
  }

  /** The groups of its siblings that a part could be mistaken for, each with the part among them. */
  lookalikesOf(part: Part): readonly (readonly Described[])[] {
    if (part.kind === 'scene' || part.kind === 'beat') return [];
    const ofSiblings = remembered(this.lookalikes, part.parent, () => {
      const groups = new Map<Part, (readonly Described[])[]>();
      for (const group of lookalikesAmong(this.childrenOf(part.parent)))
        for (const member of group) appendTo(groups, member.part, group);
      return groups;
    });
    return ofSiblings.get(part) ?? [];
  }

  /** An alias can put one choice in several scenes. */
  choicesWithId(id: string): readonly Part[] {
    return this.byId.get(id) ?? [];
  }

  /** The questions, endings and calls of a part. One that every room shares has them in each. */
  stopsOf(part: Part): readonly (WaitingNode | CallNode)[] {
    return this.stops.get(part) ?? [];
  }
}
