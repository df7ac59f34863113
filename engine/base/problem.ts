import { type Location, type Range, type Replacement, rangeOf } from './source.js';
import { cutBefore, nearest, printable } from './wording.js';

export const problemCodes = {
  yaml: { severity: 'error', summary: 'Not YAML, or YAML that does not say what was plainly meant.' },
  'cut-text': { severity: 'error', summary: 'Prose that YAML cuts short.' },
  'split-text': { severity: 'warning', summary: 'Prose in [ ] that a comma splits.' },
  syntax: { severity: 'error', summary: 'An ink or ChoiceScript file that its own tool would refuse.' },
  schema: { severity: 'error', summary: 'An unknown or missing key, or a value of the wrong kind.' },
  duplicate: { severity: 'error', summary: 'A name defined twice.' },
  'unknown-name': { severity: 'error', summary: 'A name that nothing defines.' },
  expression: { severity: 'error', summary: 'An expression with bad syntax, wrong types or misplaced chance.' },
  'no-exit': { severity: 'error', summary: 'A scene, route or outcome that leads nowhere.' },
  limit: { severity: 'error', summary: 'Past a limit of size, nesting or aliases.' },
  plugin: { severity: 'error', summary: 'A plug-in that is not trusted, fails to load or breaks its contract.' },
  translation: { severity: 'error', summary: 'A PO file that cannot be read, or a translation that could fail.' },
  unused: { severity: 'warning', summary: 'A variable that nothing reads, or an item never held.' },
  ignored: { severity: 'warning', summary: 'A name in a phrase or a plug-in that looks misspelt, and does nothing.' },
  misread: { severity: 'warning', summary: 'A value or a label that is not taken as it looks.' },
  'faulty-line': {
    severity: 'warning',
    summary: 'A line of ink or ChoiceScript that stops any game that comes to it.',
  },
  unsupported: { severity: 'warning', summary: 'A line that Plankwalk cannot play as its own language does.' },
  'dead-end': { severity: 'error', summary: 'Play can stop with no choice or route to take.' },
  'infinite-loop': { severity: 'error', summary: 'Play can go round for ever without a question.' },
  'runtime-error': { severity: 'error', summary: 'A step can fail during play.' },
  'broken-rule': { severity: 'error', summary: 'An "always" condition can fail.' },
  'soft-lock': { severity: 'error', summary: 'The player can be left with choices but no way to an ending.' },
  unwinnable: { severity: 'error', summary: 'A move can leave the player with choices but no way to win.' },
  'unreachable-ending': { severity: 'error', summary: 'No play enters this ending.' },
  'unreachable-scene': { severity: 'warning', summary: 'No play enters this scene.' },
  'dead-choice': { severity: 'warning', summary: 'A choice that is never available.' },
  'dead-text': { severity: 'warning', summary: 'Text that no play shows.' },
  'unreachable-achievement': { severity: 'warning', summary: 'No play earns this achievement.' },
  stranded: { severity: 'error', summary: 'A save of an earlier release can meet a fault or a trap, or lose the win.' },
  'save-change': { severity: 'note', summary: 'A save of an earlier release loses something, or gets it wrong.' },
  undecided: { severity: 'warning', summary: 'A scene, choice or text that was neither reached nor ruled out.' },
  incomplete: { severity: 'warning', summary: 'A claim that was neither proved nor refuted.' },
} as const;

export type ProblemCode = keyof typeof problemCodes;

/** An edit of the problem's file that does what its advice says. */
export interface Fix extends Range {
  readonly text: string;
}

export interface Problem {
  readonly code: ProblemCode;
  /** A note fails no run. */
  readonly severity: 'error' | 'warning' | 'note';
  /** The first line says what is wrong; any further lines say what to do. */
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Just past the last character meant. */
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly fix?: Fix;
  /** The source line, in three parts: before, at and after the place meant. */
  readonly excerpt: readonly [before: string, marked: string, after: string];
  /** The scene that the problem lies in. */
  readonly scene?: string;
  /** A shortest list of answers that leads to the problem. */
  readonly inputs?: readonly string[];
  /** The same answers, as the labels that a player would pick. */
  readonly path?: readonly string[];
  /** For a stranded save, those lead to the save in the earlier release, and these follow it. */
  readonly then?: { readonly inputs: readonly string[]; readonly path: readonly string[] };
}

const EXCERPT_MARGIN = 80;

export function problemAt(
  code: ProblemCode,
  at: Location,
  message: string,
  scene?: string,
  fix?: Replacement,
): Problem {
  const range = rangeOf(at);
  const text = (at.file.written ?? at.file).lineText(range.line);
  const from = Math.min(range.column - 1, text.length);
  const end = range.endLine > range.line ? text.length : range.endColumn - 1;
  const cut = (offset: number): number => cutBefore(text, offset);
  const least = (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
  const to = Math.max(from + least, end > from + EXCERPT_MARGIN ? cut(from + EXCERPT_MARGIN) : end);
  const before = from > EXCERPT_MARGIN ? `…${text.slice(cut(from - EXCERPT_MARGIN / 2), from)}` : text.slice(0, from);
  const after = text.length - to > EXCERPT_MARGIN ? `${text.slice(to, cut(to + EXCERPT_MARGIN / 2))}…` : text.slice(to);
  // Other languages do not declare endings, so there one that is never reached is only some lines that are not.
  const own = code === 'unreachable-ending' && at.file.notation.reword ? 'unreachable-scene' : code;
  return {
    code: own,
    severity: problemCodes[own].severity,
    message: printable((at.file.notation.reword?.(message) ?? message).trimEnd()),
    file: printable(at.file.name),
    ...range,
    excerpt: [printable(before), printable(text.slice(from, to)), printable(after)],
    ...(scene !== undefined && { scene: printable(scene) }),
    ...(fix && { fix: { ...rangeOf(fix.at), text: fix.text } }),
  };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

export function inSourceOrder(problems: readonly Problem[]): Problem[] {
  const files = [...new Set(problems.map((problem) => problem.file))];
  return problems.toSorted(
    (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}

/**
 * Thrown to abandon the expression, file or move in hand. Not an Error: the search meets millions, and
 * nobody is shown a stack.
 */
export class Fault {
  constructor(
    readonly code: ProblemCode,
    readonly message: string,
    readonly at: Location,
    readonly fix?: Replacement,
  ) {}

  toProblem(scene?: string): Problem {
    return problemAt(this.code, this.at, this.message, scene, this.fix);
  }
}

/** The edit behind "Did you mean …?", for a misspelt name that stands exactly at `at`. */
export function respelling(name: string, candidates: Iterable<string>, at: Location): Replacement | undefined {
  const text = nearest(name, candidates);
  const written = at.file.text.slice(at.start, at.end);
  return text !== undefined && written.includes(name) ? { at, text: written.replace(name, () => text) } : undefined;
}

export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Fault) return thrown;
  throw thrown;
}

const MOST_PROBLEMS = 1000;

const keyOf = (code: ProblemCode, at: Location, message: string): string =>
  `${code} ${at.file.name} ${at.start} ${message}`;

/** Gathers problems, once for each place and message, however many aliases repeat them. */
export class ProblemList {
  readonly all: Problem[] = [];
  private readonly seen = new Map<string, Problem>();

  add(code: ProblemCode, at: Location, message: string, scene?: string, fix?: Replacement): void {
    const key = keyOf(code, at, message);
    if (this.seen.has(key)) return;
    // Warnings alone must not fail a story, so past the cap they are only dropped.
    const isFull = this.all.length >= MOST_PROBLEMS;
    if (isFull && problemCodes[code].severity === 'warning') return;
    const problem = problemAt(code, at, message, scene, fix);
    this.seen.set(key, problem);
    this.all.push(problem);
    if (isFull) throw new Fault('limit', `Stopped after ${MOST_PROBLEMS} problems.\nMend these first.`, at);
  }

  addFault({ code, at, message, fix }: Fault, scene?: string): void {
    this.add(code, at, message, scene, fix);
  }

  /** Takes back a fault that turned out to be beside the point. */
  withdraw({ code, at, message }: Fault): void {
    const problem = this.seen.get(keyOf(code, at, message));
    if (problem && this.all.includes(problem)) this.all.splice(this.all.indexOf(problem), 1);
  }

  /** The problems so far, and last the fault that ended the looking. */
  stoppedBy(thrown: unknown): Problem[] {
    return [...inSourceOrder(this.all), faultOf(thrown).toProblem()];
  }

  /** Runs a piece of work, recording the fault that abandons it. */
  attempt<T>(work: () => T, scene?: string): T | undefined {
    try {
      return work();
    } catch (thrown) {
      this.addFault(faultOf(thrown), scene);
      return undefined;
    }
  }
}
