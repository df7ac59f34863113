// The one way from another language to the story format: lower to a graph, simplify it, and write it out.
import { limits } from '../base/limits.js';
import { Fault, type ProblemList } from '../base/problem.js';
import { type Location, type Notation, SourceFile } from '../base/source.js';
import { printable } from '../base/wording.js';
import { type Refusal, type StorySource, startOfFile, type TextFile, TOO_LARGE } from '../story/load.js';
import { type Node, reachable, termsOf, tidy } from './flow/graph.js';
import { type Cell, cellsIn } from './flow/terms.js';
import { lowerCalls } from './passes/calls.js';
import { boundCounters, boundPercentages, dropUnread, inlineSpares } from './passes/cells.js';
import { keepOrphans } from './passes/orphans.js';
import { useOwnSequences } from './passes/sequences.js';
import { foldTags } from './passes/tags.js';
import { typeset } from './passes/typeset.js';
import type { Lowered } from './write/lowered.js';
import { nodesIn } from './write/structure.js';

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
    const opened = new SourceFile(file.name, printable(file.text.replace(/\r\n?/g, '\n')), this.notation);
    this.files.push(opened);
    return opened;
  }

  main(): SourceFile {
    const file = this.open(this.source.main());
    if (file instanceof SourceFile) return file;
    throw new Fault(file.code, file.message, startOfFile(this.source.name));
  }
}

/** What we make of a line has no character-for-character likeness to it, so a problem marks the whole. */
export function notationWith(wordings: readonly (readonly [ours: RegExp, theirs: string])[]): Notation {
  return {
    locate: ({ at }) => at,
    reword(message) {
      const [ours, theirs] = wordings.find(([pattern]) => pattern.test(message)) ?? [];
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

export interface FrontEnd {
  /** Undefined, with problems, if the story cannot be read at all. */
  lower(source: StorySource, problems: ProblemList): Lowered | undefined;
}

/** Runs the passes, and gives the nodes that are left. */
export function simplify({ builder, screens, rules }: Lowered): Set<Node> {
  const shown = screens.flatMap(({ items }) => nodesIn(items));
  const alsoRead = [...shown.flatMap(termsOf), ...rules.map(({ holds }) => holds)].flatMap(cellsIn);
  dropUnread(builder, alsoRead);
  const written = reachable(builder.roots);
  lowerCalls(builder);
  foldTags(builder);
  tidy(builder);
  keepOrphans(builder, written);
  dropUnread(builder, alsoRead);
  inlineSpares(builder, alsoRead);
  typeset(builder);
  useOwnSequences(tidy(builder));
  const nodes = tidy(builder);
  boundCounters(nodes);
  const barred = (node: Node): Cell | [] => (node.kind === 'bar' && node.value.kind === 'cell' ? node.value.cell : []);
  boundPercentages([...nodes, ...shown].flatMap(barred), nodes);
  return nodes;
}
