import type { Point, SaveFile } from '../../../schemas/generated/save.js';
import { appendTo } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { quoted } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import { Directory, type Holder } from '../../saves/directory.js';
import { Following } from '../../saves/following.js';
import { PartTable } from '../../saves/part-table.js';
import { placeOf, put, SAVE_FORMAT } from '../../saves/snapshot.js';
import {
  type CallNode,
  type CompiledStory,
  isWaiting,
  type Migration,
  type Node,
  type WaitingNode,
} from '../../story/model.js';
import type { Part } from '../../story/parts.js';

/** An earlier release of a story. */
export interface Release {
  /** What messages call it. */
  readonly name: string;
  readonly story: CompiledStory;
  /** Its plug-ins are known to be the very ones that the story has now. */
  readonly hasSamePlugins: boolean;
  /** Its players' saves are known to be of format 1, which knows a choice by its label alone. */
  readonly savesLabels?: boolean;
  /** The release that it followed, whose games may have been carried on in it. */
  readonly before?: Release | undefined;
}

const NOWHERE: Point = { place: { scene: '', part: 0, at: 'choices' }, dice: [] };

function nameIn(table: PartTable, holder: Exclude<Holder, { kind: 'room' }>): string {
  if (holder.kind === 'members') return `${holder.set}.${holder.name}`;
  return holder.kind === 'counts' ? String(table.indexOf(holder.part)) : holder.name;
}

function followed(table: PartTable, now: Point, story: CompiledStory, past: readonly Migration[] = []): Following {
  const save: SaveFile = {
    plankwalk: 'save',
    format: SAVE_FORMAT,
    story: story.id,
    seed: 0,
    now,
    earlier: [],
    parts: table.parts,
    migrations: past.map(({ name }) => name),
  };
  return new Following(save, story);
}

/** What opening a save makes of each slot and place of a release. It is read off one save that speaks of them all. */
export class Correspondence {
  readonly slots = new Map<Slot, Slot>();
  readonly places = new Map<Node, WaitingNode | CallNode>();
  /** What the story has no slot for. */
  readonly dropped: Holder[] = [];
  readonly parts = new Map<Part, Part | undefined>();
  readonly migrations: readonly Migration[];
  /** Set where what opening does hangs on what else a save holds, so that no one table says it. */
  doubt: string | undefined;
  private readonly following: Following;

  constructor(
    readonly release: Release,
    readonly story: CompiledStory,
  ) {
    const old = release.story;
    const directory = Directory.of(old);
    const [table, now] = [new PartTable(directory), { ...NOWHERE }];
    const holders = directory.holders.flatMap((holder) => (holder && holder.kind !== 'room' ? holder : []));
    for (const holder of holders) put(now, holder, 1, table);
    const places = old.nodes.flatMap((node) =>
      (isWaiting(node) || node.kind === 'call') && node.place ? { node, place: placeOf(node, undefined, table) } : [],
    );
    const indexes = old.parts.slice(1).map((part) => [part, table.indexOf(part)] as const);
    this.following = followed(table, now, story, old.migrations);
    for (const [part, index] of indexes) this.parts.set(part, this.following.part(index));
    for (const { node, place } of places) {
      const found = this.following.node(place);
      if (found && isResumable(node, found)) this.places.set(node, found);
    }
    const values = new Map(this.following.valuesAt(now).map((value) => [`${value.kind} ${value.name}`, value.holder]));
    for (const holder of holders) {
      const image = values.get(`${holder.kind} ${nameIn(table, holder)}`);
      if (image) this.slots.set(holder.slot, image.slot);
      else this.dropped.push(holder);
    }
    if (old.room && story.room) this.slots.set(old.room, story.room);
    this.migrations = this.following.pending;
    this.doubt = this.merger() ?? this.revival(release.before) ?? this.unsteadyPart(directory);
  }

  /** A value as opening reads it, before it is fitted: an item's room may have been renamed. */
  followed(slot: Slot, value: Value): Value {
    const isPlace = typeof value === 'string' && (slot.kind === 'items' || slot === this.release.story.room);
    return isPlace ? this.following.scene(value) : value;
  }

  private merger(): string | undefined {
    const { scenes, renamed } = this.story;
    const merged = this.dropped.find(({ kind, slot }) => kind === 'visits' && scenes.has(renamed.get(slot.name) ?? ''));
    const isMerging = merged !== undefined || new Set(this.slots.values()).size < this.slots.size;
    return isMerging ? 'Two things that a save counts have become one.' : undefined;
  }

  /** A save remembers a migration through releases that lack it. */
  private revival(former: Release | undefined): string | undefined {
    if (!former) return undefined;
    const again = this.migrations.find(({ name }) => former.story.migrations.some((past) => past.name === name));
    return again
      ? `The migration ${quoted(again.name)} was removed and has come back, so only some saves run it. Give it a new name.`
      : this.revival(former.before);
  }

  /** A real save lists only some parts. Each in a family that has changed is tried alone, and must fare the same. */
  private unsteadyPart(directory: Directory): string | undefined {
    const present = Directory.of(this.story);
    const families = new Map<Part | undefined, Part[]>();
    for (const part of this.parts.keys()) if (part.kind !== 'scene') appendTo(families, part.parent, part);
    const isAsItWas = (part: Part): boolean => {
      const image = this.parts.get(part);
      return image !== undefined && `${present.describe(image).marks}` === `${directory.describe(part).marks}`;
    };
    const isSteady = (part: Part): boolean => {
      const table = new PartTable(directory);
      const index = table.indexOf(part);
      return followed(table, NOWHERE, this.story).part(index) === this.parts.get(part);
    };
    const changed = [...families.values()].filter((family) => !family.every(isAsItWas));
    return changed.flat().every(isSteady)
      ? undefined
      : 'Some choices or beats have changed so that a save could take one for another. Give them ids, or change less of them.';
  }
}

const isResumable = (old: Node, node: Node): boolean =>
  old.kind !== 'game' || (node.kind === 'game' && node.registered.type.name === old.registered.type.name);
