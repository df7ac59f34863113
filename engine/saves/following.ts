import type { Place, Point, SavedPart, SaveFile } from '../../schemas/generated/save.js';
import { appendTo, remembered } from '../base/maps.js';
import type { Value } from '../base/values.js';
import type { Slot } from '../expr/scope.js';
import { optionCarriedBy } from '../plugin/carries.js';
import type { Opening } from '../runtime/opening.js';
import type { Logged } from '../runtime/playthrough.js';
import { slotsWrittenBy } from '../story/lower/migrations.js';
import type { CallNode, CompiledStory, GameNode, Migration, WaitingNode } from '../story/model.js';
import type { Part } from '../story/parts.js';
import { type Described, Directory, type Holder } from './directory.js';
import { type Features, paired } from './likeness.js';

/** One value of a save. Its `holder` is undefined where the story no longer has one for it. */
export interface SavedValue {
  readonly kind: Exclude<Holder['kind'], 'room'>;
  /** As the save has it: for a member, with its set; for a count, the index of its part. */
  readonly name: string;
  /** What the player knew it as, if the save says. */
  readonly shown: string | undefined;
  readonly value: Value;
  readonly holder: Holder | undefined;
}

type Table<T> = Readonly<Record<string, T>> | undefined;

const own = <T>(table: Table<T>, name: string): T | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

/** The scene that holds a part, or whatever else does at the top of the story. */
const topOf = (part: Part): Part => (part.parent?.parent ? topOf(part.parent) : part);

/** Follows what a save names into the story as it is now, through `renamed` and by the likeness of parts. */
export class Following {
  readonly directory: Directory;
  private readonly parts = new Map<number | undefined, Part | undefined>();
  private readonly achievements: ReadonlyMap<string, { readonly slot: Slot }>;
  private readonly values = new Map<Point, SavedValue[]>();

  constructor(
    readonly save: SaveFile,
    readonly story: CompiledStory,
  ) {
    this.directory = Directory.of(story);
    this.achievements = new Map(story.achievements.map((achievement) => [achievement.id, achievement]));
    this.pairParts();
  }

  /** A name is changed only where the story no longer knows it. `saved` may hold the new name already, and keeps it. */
  private present(name: string, known: { has(name: string): boolean }, saved?: Table<unknown>): string {
    const renamed = known.has(name) ? undefined : this.story.renamed.get(name);
    return renamed !== undefined && known.has(renamed) && own(saved, renamed) === undefined ? renamed : name;
  }

  scene(name: string): string {
    return this.present(name, this.story.scenes);
  }

  private nameOf({ kind, name }: SavedPart): string | undefined {
    if (name === undefined || kind === 'outcome') return name;
    if (kind === 'choice') return this.present(name, { has: (id) => this.directory.choicesWithId(id).length > 0 });
    return kind === 'take' || kind === 'drop' ? this.present(name, this.story.slotsByName.items) : this.scene(name);
  }

  private pairParts(): void {
    const { directory, parts, save, story } = this;
    const families = new Map<number | undefined, (Features & { readonly index: number })[]>();
    save.parts.forEach((part, index) => {
      const name = this.nameOf(part);
      // A scene may have become a beat with its name for an id, or the reverse.
      const named = part.kind === 'scene' || part.kind === 'beat' ? story.scenes.get(name ?? '')?.part : undefined;
      if (named || part.kind === 'scene') parts.set(index, named);
      else appendTo(families, part.in, { ...part, name, index });
    });
    parts.set(undefined, story.parts[0]);
    const taken = new Set(parts.values());
    const free = (parent: Part): Described[] => directory.childrenOf(parent).filter(({ part }) => !taken.has(part));
    for (const holder of [undefined, ...save.parts.keys()]) {
      const [parent, family] = [parts.get(holder), families.get(holder)];
      if (!parent || !family) continue;
      const others = family.filter(({ index, kind, name }) => {
        // A choice that still has its id is no other, and may have moved within its scene.
        const named = kind === 'choice' && name !== undefined ? directory.choicesWithId(name) : [];
        if (named.length === 0 || named.some((part) => part.parent === parent)) return true;
        parts.set(
          index,
          named.find((part) => topOf(part) === topOf(parent)),
        );
        return false;
      });
      for (const [{ index }, { part }] of paired(others, free(parent))) parts.set(index, part);
    }
  }

  /** What one of the save's parts is in the story now. */
  part(index: number): Part | undefined {
    return this.parts.get(index);
  }

  /** A choice with an id keeps its count wherever it has moved. */
  private counter(index: number): Slot | undefined {
    const saved = this.save.parts[index];
    const id = saved?.kind === 'choice' ? this.nameOf(saved) : undefined;
    return (this.parts.get(index) ?? (id === undefined ? undefined : this.directory.choicesWithId(id)[0]))?.counter;
  }

  node({ scene, part: index, at }: Place): WaitingNode | CallNode | undefined {
    const part = this.parts.get(index);
    const isHere = (node: WaitingNode | CallNode): boolean =>
      node.place?.at === at && (!part?.isShared || node.scene?.name === this.scene(scene));
    const node = part && this.directory.stopsOf(part).find(isHere);
    return node?.kind === 'game' && this.wouldUndoMigration(node) ? undefined : node;
  }

  /** The migrations that the save has not had. */
  get pending(): Migration[] {
    return this.story.migrations.filter(({ name }) => !this.save.migrations?.includes(name));
  }

  /** A minigame in progress holds its purse as it was, and would write that back at its end. */
  private wouldUndoMigration({ into, registered }: GameNode): boolean {
    const written = slotsWrittenBy(this.pending);
    return into.some(({ slot, result }) => written.has(slot.index) && optionCarriedBy(registered.type, result));
  }

  /** All that a point holds, but for the room. */
  valuesAt(point: Point): readonly SavedValue[] {
    return remembered(this.values, point, () => this.read(point));
  }

  private read(point: Point): SavedValue[] {
    const { story, save, directory } = this;
    const { now, shown = {} } = save;
    const values: SavedValue[] = [];
    const add = (
      kind: SavedValue['kind'],
      name: string,
      label: string | undefined,
      value: Value,
      slot?: Slot,
    ): void => {
      const holder = slot && directory.holders[slot.index];
      values.push({ kind, name, shown: label, value, holder: holder?.kind === kind ? holder : undefined });
    };
    const find = <T>(name: string, known: ReadonlyMap<string, T> | undefined, saved: Table<unknown>): T | undefined =>
      known?.get(this.present(name, known, saved));
    for (const [name, saved] of Object.entries(point.items ?? {})) {
      const place = typeof saved === 'string' ? this.scene(saved) : saved;
      add('items', name, own(shown.items, name), place, find(name, story.slotsByName.items, now.items));
    }
    for (const [set, members] of Object.entries(point.members ?? {}))
      for (const [name, value] of Object.entries(members)) {
        const member = find(name, find(set, story.sets, now.members), own(now.members, set));
        add('members', `${set}.${name}`, own(own(shown.members, set), name) ?? name, value, member?.slot);
      }
    for (const [name, value] of Object.entries(point.vars ?? {}))
      add('vars', name, own(shown.vars, name), value, find(name, story.slotsByName.vars, now.vars));
    for (const [id, value] of Object.entries(point.achievements ?? {}))
      add('achievements', id, own(shown.achievements, id), value, find(id, this.achievements, now.achievements)?.slot);
    for (const [index, value] of Object.entries(point.counts ?? {}))
      add('counts', index, save.parts[Number(index)]?.shown, value, this.counter(Number(index)));
    for (const [name, value] of Object.entries(point.visits ?? {}))
      add('visits', name, own(shown.visits, name), value, find(name, story.scenes, now.visits)?.part.counter);
    return values;
  }

  get opening(): Opening {
    const { at, set } = this.save.log ?? {};
    const { slotsByName, sets } = this.story;
    const settable = { has: (name: string) => slotsByName.vars.has(name) || sets.has(name) };
    const settings = Object.entries(set ?? {}).map(([name, value]) => [this.present(name, settable, set), value]);
    return { ...(at !== undefined && { at: this.scene(at) }), ...(set && { set: Object.fromEntries(settings) }) };
  }

  private lost(index: number): Logged {
    const saved = this.save.parts[index];
    return saved ? { kind: 'lost', name: this.nameOf(saved), heading: saved.marks?.[0] } : null;
  }

  get answers(): Logged[] {
    const logged = this.save.log?.answers ?? [null];
    return logged.map((answer) =>
      typeof answer === 'number' ? (this.parts.get(answer) ?? this.lost(answer)) : answer,
    );
  }
}
