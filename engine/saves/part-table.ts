import type { SavedPart } from '../../schemas/generated/save.js';
import { entryAt } from '../base/maps.js';
import { clip } from '../base/wording.js';
import type { LostChoice } from '../runtime/playthrough.js';
import type { Part } from '../story/parts.js';
import type { Described, Directory } from './directory.js';
import { wordsOf } from './marks.js';

/** The `parts` of a save that is being written. */
export class PartTable {
  readonly parts: SavedPart[] = [];
  private readonly indexes = new Map<Part, number>();
  private readonly spokenOf = new Set<Part>();
  private readonly listedGroups = new Set<readonly Described[]>();

  constructor(private readonly directory: Directory) {}

  /** Lists a part, after those that hold it and along with its lookalikes, and gives its index. */
  indexOf(part: Part): number {
    if (!this.spokenOf.has(part)) {
      this.spokenOf.add(part);
      for (const group of this.directory.lookalikesOf(part)) {
        if (!this.listedGroups.has(group)) for (const lookalike of group) this.list(lookalike.part);
        this.listedGroups.add(group);
      }
    }
    return this.list(part);
  }

  /** The same, for a part that has been taken. A `once` choice gets its label, in case its loss has to be told. */
  indexOfTaken(part: Part): number {
    const index = this.indexOf(part);
    if (part.kind === 'choice' && part.written.once)
      entryAt(this.parts, index).shown = clip(wordsOf(part.written.label));
    return index;
  }

  indexOfAnswer(answer: Part | LostChoice): number {
    if (answer.kind !== 'lost') return this.indexOf(answer);
    return this.parts.push({ kind: 'choice', name: answer.name, marks: [answer.heading ?? '', '', ''] }) - 1;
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
