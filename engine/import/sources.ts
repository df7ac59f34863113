// The files of a story in another language, and places in them.
import { normalised } from '../base/decoding.js';
import { limits } from '../base/limits.js';
import { Fault } from '../base/problem.js';
import { type Location, type Notation, SourceFile } from '../base/source.js';
import { printable } from '../base/wording.js';
import { type Refusal, type StorySource, startOfFile, type TextFile, TOO_LARGE } from '../story/load.js';

/** Opens the files of one story, within the limit on their size together. */
export class Sources {
  readonly files: SourceFile[] = [];
  private size = 0;

  constructor(
    readonly source: StorySource,
    private readonly notation: Notation,
  ) {}

  open(file: TextFile | Refusal): SourceFile | Refusal {
    if (!('text' in file)) return file;
    const known = this.files.find(({ name }) => name === file.name);
    if (known) return known;
    this.size += file.text.length;
    if (this.size > limits.storyBytes) return TOO_LARGE;
    const opened = new SourceFile(file.name, printable(normalised(file.text)), this.notation);
    this.files.push(opened);
    return opened;
  }

  main(): SourceFile {
    const file = this.open(this.source.main());
    if (file instanceof SourceFile) return file;
    throw new Fault(file.code, file.message, startOfFile(this.source.name));
  }
}

/** Neither language has the keys by which a story mends its saves. */
const SAVE_ADVICE = [
  /\n[^\n]*(?:To mend such saves|"migrations"|"renamed"|write: id:).*/s,
  '\nKeep the title and the names that the release had, and leave its saves a way on.',
] as const;

/** What we make of a line has no character-for-character likeness to it, so a problem marks the whole. */
export function notationWith(wordings: readonly (readonly [ours: RegExp, theirs: string])[]): Notation {
  return {
    locate: ({ at }) => at,
    reword(message) {
      const [ours, theirs] = [SAVE_ADVICE, ...wordings].find(([pattern]) => pattern.test(message)) ?? [];
      return ours && theirs !== undefined ? message.replace(ours, theirs) : message;
    },
  };
}

/** A line, from its first sign to its last. */
export function lineIn(file: SourceFile, line: number): Location {
  const [text, start] = [file.lineText(line), file.lineStart(line)];
  return {
    file,
    start: start + text.length - text.trimStart().length,
    end: start + Math.max(1, text.trimEnd().length),
  };
}
