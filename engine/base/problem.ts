import type { Location } from './source.js';
import { printable } from './wording.js';

export const problemCodes = {
  yaml: { severity: 'error', summary: 'Not YAML, or YAML that does not say what was plainly meant.' },
  'cut-text': { severity: 'error', summary: 'Prose that YAML cuts short.' },
  'split-text': { severity: 'warning', summary: 'Prose in [ ] that a comma splits.' },
  schema: { severity: 'error', summary: 'An unknown or missing key, or a value of the wrong kind.' },
  duplicate: { severity: 'error', summary: 'A name defined twice.' },
  'unknown-name': { severity: 'error', summary: 'A name that nothing defines.' },
  expression: { severity: 'error', summary: 'An expression with bad syntax, wrong types or misplaced chance.' },
  'no-exit': { severity: 'error', summary: 'A scene, route or outcome that leads nowhere.' },
  limit: { severity: 'error', summary: 'Past a limit of size, nesting or aliases.' },
  plugin: { severity: 'error', summary: 'A plug-in that is not trusted, fails to load or breaks its contract.' },
  unused: { severity: 'warning', summary: 'A variable that nothing reads, or an item never held.' },
  'dead-end': { severity: 'error', summary: 'Play can stop with no choice or route to take.' },
  'infinite-loop': { severity: 'error', summary: 'Play can go round for ever without a question.' },
  'runtime-error': { severity: 'error', summary: 'A step can fail during play.' },
  'broken-rule': { severity: 'error', summary: 'An "always" condition can fail.' },
  'soft-lock': { severity: 'error', summary: 'The player can be left with choices but no way to an ending.' },
  'unreachable-ending': { severity: 'error', summary: 'No play enters this ending.' },
  'unreachable-scene': { severity: 'warning', summary: 'No play enters this scene.' },
  'dead-choice': { severity: 'warning', summary: 'A choice that is never available.' },
  incomplete: { severity: 'warning', summary: 'The search did not cover every reachable state.' },
} as const;

export type ProblemCode = keyof typeof problemCodes;

export interface Problem {
  readonly code: ProblemCode;
  readonly severity: 'error' | 'warning';
  /** The first line says what is wrong; any further lines say what to do. */
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The source line, in three parts: before, at and after the place meant. */
  readonly excerpt: readonly [before: string, marked: string, after: string];
  /** The scene that the problem lies in. */
  readonly scene?: string;
  /** A shortest list of answers that leads to the problem. */
  readonly inputs?: readonly string[];
  /** The same answers, as the labels that a player would pick. */
  readonly path?: readonly string[];
}

const EXCERPT_MARGIN = 80;

export function problemAt(code: ProblemCode, at: Location, message: string, scene?: string): Problem {
  const line = at.file.lineAt(at.start);
  const text = at.file.lineText(line);
  const from = Math.min(at.start - at.file.lineStart(line), text.length);
  const to = Math.min(from + Math.max(1, at.end - at.start), from + EXCERPT_MARGIN);
  const before = from > EXCERPT_MARGIN ? `…${text.slice(from - EXCERPT_MARGIN / 2, from)}` : text.slice(0, from);
  const after = text.length - to > EXCERPT_MARGIN ? `${text.slice(to, to + EXCERPT_MARGIN / 2)}…` : text.slice(to);
  return {
    code,
    severity: problemCodes[code].severity,
    message: printable(message.trimEnd()),
    file: printable(at.file.name),
    line,
    column: from + 1,
    excerpt: [printable(before), printable(text.slice(from, to)), printable(after)],
    ...(scene !== undefined && { scene: printable(scene) }),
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
  ) {}

  toProblem(scene?: string): Problem {
    return problemAt(this.code, this.at, this.message, scene);
  }
}

export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Fault) return thrown;
  throw thrown;
}

const MOST_PROBLEMS = 1000;

/** Gathers problems, once for each place and message, however many aliases repeat them. */
export class ProblemList {
  readonly all: Problem[] = [];
  private readonly seen = new Set<string>();

  add(code: ProblemCode, at: Location, message: string, scene?: string): void {
    const key = `${code} ${at.file.name} ${at.start} ${message}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    // Warnings alone must not fail a story, so past the cap they are only dropped.
    const isFull = this.all.length >= MOST_PROBLEMS;
    if (isFull && problemCodes[code].severity === 'warning') return;
    this.all.push(problemAt(code, at, message, scene));
    if (isFull) throw new Fault('limit', `Stopped after ${MOST_PROBLEMS} problems.\nMend these first.`, at);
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
      const fault = faultOf(thrown);
      this.add(fault.code, fault.at, fault.message, scene);
      return undefined;
    }
  }
}
