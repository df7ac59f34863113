import type { Place } from '../../schemas/generated/save-1.js';
import { appendTo } from '../base/maps.js';
import { canonical } from '../base/values.js';
import { oneLine } from '../base/wording.js';
import { everyName } from '../expr/syntax.js';
import { type CallNode, type CompiledStory, isWaiting, perStory, type WaitingNode } from '../story/model.js';
import type { Part } from '../story/parts.js';

export const withoutNumber = (name: string): string => name.replace(/ \(\d+\)$/, '');

const labelOf = ({ written }: Extract<Part, { kind: 'choice' }>): string =>
  oneLine(canonical(written.label.snippet.text));

/** The scene and the labels that lead to a part, which its counter was named by. */
function labelsOf(part: Part | undefined): string {
  if (part?.kind === 'choice') return `${labelsOf(part.parent)} > ${labelOf(part)}`;
  if (part?.kind === 'everywhere') return '(everywhere)';
  return part ? (part.counter?.name ?? labelsOf(part.parent)) : '';
}

/** The steps that lead to a part, which its question or call was named by. */
function pathOf(part: Part): string {
  const after = (step: string): string => {
    const { parent } = part;
    const isInOwnMenu = parent?.counter?.kind === 'visits' && (part.kind === 'choice' || part.kind === 'otherwise');
    return `${isInOwnMenu ? 'choices' : parent && pathOf(parent)} > ${step}`;
  };
  if (part.counter?.kind === 'visits') return 'scene';
  switch (part.kind) {
    case 'choice':
      return part.name === undefined ? after(labelOf(part)) : `choice ${part.name}`;
    case 'route':
      return after(part.written.condition ? `if ${part.written.condition.source}` : 'route');
    case 'outcome':
      return after(part.name);
    case 'call':
      return after(`call ${part.name}`);
    case 'otherwise':
      return after(part.kind);
    default:
      return part.counter?.name ?? part.kind;
  }
}

/** Things by their old names, which were numbered from the second of a kind. */
class NameTable<T> {
  private readonly exact = new Map<string, T>();
  private readonly loose = new Map<string, T[]>();
  private readonly uses = new Map<string, number>();

  constructor(private readonly renamed: CompiledStory['renamed']) {}

  /** The same for a name from before an edit to its spacing, or to the names in it. */
  private loosely(name: string): string {
    const present = (word: string): string => this.renamed.get(word) ?? word;
    const inWord = (word: string): string => this.renamed.get(word) ?? word.replace(everyName('variable'), present);
    return name.replace(everyName('loose'), inWord).replaceAll(' ', '');
  }

  add(name: string, thing: T): void {
    const use = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, use);
    this.exact.set(use === 1 ? name : `${name} (${use})`, thing);
    appendTo(this.loose, this.loosely(name), thing);
  }

  /** All that have this name, but for its number. */
  namesakesOf(name: string): readonly T[] {
    return this.loose.get(this.loosely(name)) ?? this.loose.get(this.loosely(withoutNumber(name))) ?? [];
  }

  get(name: string): T | undefined {
    const number = this.loose.has(this.loosely(name)) ? 1 : Number(/ \((\d+)\)$/.exec(name)?.[1]);
    return this.exact.get(name) ?? this.namesakesOf(name)[number - 1];
  }
}

/** The names that format 1 would have given to a story's places and counters. */
export class Format1Names {
  private readonly places: NameTable<WaitingNode | CallNode>;
  private readonly counters: NameTable<Part>;
  private readonly menus: NameTable<Part>;

  static readonly of = perStory((story): Format1Names => new Format1Names(story));

  private constructor({ nodes, parts, renamed }: CompiledStory) {
    this.places = new NameTable(renamed);
    this.counters = new NameTable(renamed);
    this.menus = new NameTable(renamed);
    for (const node of nodes) {
      if (!(isWaiting(node) || node.kind === 'call') || !node.place) continue;
      const { part, at } = node.place;
      this.places.add(`${node.scene?.name ?? ''}\n${at === 'follow-up' || at === 'call' ? pathOf(part) : at}`, node);
    }
    const ids = new Set<string>();
    for (const part of parts) {
      if (part.kind !== 'choice') {
        const name = part.counter?.kind === 'chosen' ? part.counter.name : undefined;
        if (name) this.counters.add(withoutNumber(name), part);
        continue;
      }
      // A save from before a choice had its id knows it by its labels.
      this.counters.add(labelsOf(part), part);
      this.menus.add(labelsOf(part.parent), part);
      if (part.name !== undefined && !ids.has(part.name)) this.counters.add(part.name, part);
      ids.add(part.name ?? '');
    }
  }

  place({ scene, at }: Place): WaitingNode | CallNode | undefined {
    return this.places.get(`${scene}\n${at}`);
  }

  counter(name: string): Part | undefined {
    return this.counters.get(name);
  }

  namesakesOf(counter: string): readonly Part[] {
    return this.counters.namesakesOf(counter);
  }

  choicesIn(menu: string): readonly Part[] {
    return this.menus.namesakesOf(menu);
  }
}
