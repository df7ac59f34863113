import { type CodeAction, type Diagnostic, DiagnosticSeverity, DiagnosticTag, type Range } from 'vscode-languageserver';
import { marginOf } from '../base/decoding.js';
import { type Problem, problemAt, respelling } from '../base/problem.js';
import { clip, oneLine, quoted, suggestion } from '../base/wording.js';
import type { StoryNames } from '../outline/names.js';
import type { Outline } from '../outline/outline.js';
import { fullMessage } from '../ui/text/problem-wording.js';
import { missingStory, readWalkthrough } from '../walkthrough/read.js';

type ProblemRange = Pick<Problem, 'line' | 'column' | 'endLine' | 'endColumn'>;

const FADED = ['unused', 'unreachable-scene', 'dead-choice'];
const TRUST_BY_FLAG = /If you trust its author, .*--trust\./;
const TRUST_IN_EDITOR = 'It runs only if the story lies in a workspace that you have told the editor to trust.';

/** Why a story with these problems did not load. Without its plug-ins, much else in it looks wrong too. */
export function obstacleIn(problems: readonly Problem[]): string {
  return problems.some(({ message }) => TRUST_BY_FLAG.test(message))
    ? 'The story has a plug-in, which runs only inside a workspace that you trust.'
    : 'The story has errors. Mend them first.';
}

/** A story is read without its byte order mark, which an editor may have left in. */
export function rangeOf({ line, column, endLine = line, endColumn = column + 1 }: ProblemRange, text: string): Range {
  const at = (row: number, place: number): Range['start'] => ({
    line: row - 1,
    character: place - 1 + (row === 1 ? marginOf(text) : 0),
  });
  return { start: at(line, column), end: at(endLine, endColumn) };
}

/** `text` is that of the problem's file. */
export function diagnosticOf(problem: Problem, text: string): Diagnostic {
  const { code, severity } = problem;
  return {
    range: rangeOf(problem, text),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: 'plankwalk',
    code,
    message: fullMessage(problem).replace(TRUST_BY_FLAG, TRUST_IN_EDITOR),
    ...(FADED.includes(code) && { tags: [DiagnosticTag.Unnecessary] }),
  };
}

export const withLineEndsOf = (file: string, added: string): string =>
  file.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added;

/** The edits that do what the advice says, for the problems on these lines. */
export function quickFixes(problems: readonly Problem[], uri: string, text: string, lines: Range): CodeAction[] {
  return problems.flatMap((problem) => {
    const diagnostic = diagnosticOf(problem, text);
    const { fix } = problem;
    if (!fix || diagnostic.range.start.line > lines.end.line || diagnostic.range.end.line < lines.start.line) return [];
    const edit = { range: rangeOf(fix, text), newText: withLineEndsOf(text, fix.text) };
    const title = fix.text.trim() === '' ? 'Remove it' : `Change to ${clip(oneLine(fix.text))}`;
    return {
      title,
      kind: 'quickfix',
      isPreferred: true,
      diagnostics: [diagnostic],
      edit: { changes: { [uri]: [edit] } },
    };
  });
}

/** What is wrong with a walkthrough before it is played. `names` is undefined if its story was not found. */
export function walkthroughProblems(outline: Outline, names: StoryNames | undefined): Problem[] {
  const { file } = outline;
  const { problems } = readWalkthrough(file.name, file.text);
  if (!names) {
    const missing = outline.top('story').filter(({ isKey }) => !isKey);
    return problems.concat(missing.map(({ text, start, end }) => missingStory(text, { file, start, end })));
  }
  if (!names.outlines.every(({ isSound }) => isSound)) return problems;
  return problems.concat(
    names.tokensOf(outline).flatMap(({ names: name, start, end }) => {
      if (!name || name.kind === 'function' || names.has(name)) return [];
      const known = names.all(name.kind, name.owner).map((declared) => declared.names.name);
      const at = { file, start, end };
      const message = `There is no ${name.kind} ${quoted(name.name)}.\n${suggestion(name.name, known)}`;
      return problemAt('unknown-name', at, message, undefined, respelling(name.name, known, at));
    }),
  );
}
