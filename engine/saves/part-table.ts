import type { SavedPart } from '../../schemas/generated/save.js';
import { entryAt, remembered } from '../base/maps.js';
import { clip } from '../base/wording.js';
import type { LostChoice } from '../runtime/playthrough.js';
import type { Part } from '../story/parts.js';
import type { Described, Directory } from './directory.js';
import { wordsOf } from './marks.js';

/** The `parts` of a save that is being written. It only grows, so the next save of the same game can go on with it. */
export class PartTable {
  readonly parts: SavedPart[] = [];
  private readonly indexes = new Map<Part | LostChoice, number>();
  /** Those that are listed along with their lookalikes. */
  private readonly spokenOf = new Map<Part, number>();
  private readonly listedGroups = new Set<readonly Described[]>();
  private readonly written: string[] = [];

  constructor(private readonly directory: Directory) {}

  /** The parts as JSON. Each is written once, since in a long game they are most of the save. */
  get json(): string {
    const { parts, written } = this;
    for (const part of parts.slice(written.length)) written.push(JSON.stringify(part));
    return `[${written.join()}]`;
  }

  /** Lists a part, after those that hold it and along with its lookalikes, and gives its index. */
  indexOf(part: Part): number {
    const known = this.spokenOf.get(part);
    if (known !== undefined) return known;
    for (const group of this.directory.lookalikesOf(part)) {
      if (this.listedGroups.has(group)) continue;
      this.listedGroups.add(group);
      for (const lookalike of group) this.list(lookalike.part);
    }
    return remembered(this.spokenOf, part, () => this.list(part));
  }

  /** The same, for a part that has been taken. A `once` choice gets its label, in case its loss has to be told. */
  indexOfTaken(part: Part): number {
    const index = this.indexOf(part);
    const saved = entryAt(this.parts, index);
    if (!saved.once || saved.shown !== undefined || part.kind !== 'choice') return index;
    saved.shown = clip(wordsOf(part.written.label));
    if (index < this.written.length) this.written[index] = JSON.stringify(saved);
    return index;
  }

  indexOfAnswer(answer: Part | LostChoice): number {
    if (answer.kind !== 'lost') return this.indexOf(answer);
    const saved: SavedPart = { kind: 'choice', name: answer.name, marks: [answer.heading ?? '', '', ''] };
    return remembered(this.indexes, answer, () => this.parts.push(saved) - 1);
  }

  private list(part: Part): number {
    const known = this.indexes.get(part);
    if (known !== undefined) return known;
    const holder = part.parent?.parent && this.indexOf(part.parent);
    const { kind, name, marks, once } = this.directory.describe(part);
    this.indexes.set(part, this.parts.length);
    return this.parts.push({ kind, in: holder, name, marks: marks && [...marks], once: once || undefined }) - 1;
  }
}
