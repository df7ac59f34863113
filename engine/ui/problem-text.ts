import stringWidth from 'string-width';
import type { Problem } from '../base/problem.js';
import { counted, grouped, oneLine, quoted } from '../base/wording.js';
import { type Paint, paintFor, unpainted } from './paint.js';

const LONGEST_PATH_SHOWN = 40;

/** A path as the labels that a player would pick, with repeats folded. */
export function pathText(labels: readonly string[]): string {
  if (labels.length === 0) return 'It happens before any answer.';
  const runs: { label: string; times: number }[] = [];
  for (const label of labels) {
    const last = runs.at(-1);
    if (last?.label === label) last.times++;
    else runs.push({ label, times: 1 });
  }
  const steps = runs.map(({ label, times }) => quoted(label) + (times > 1 ? ` ×${grouped(times)}` : ''));
  const hidden = steps.length - LONGEST_PATH_SHOWN;
  if (hidden > 1) steps.splice(LONGEST_PATH_SHOWN / 2, hidden, `… ${grouped(hidden)} more …`);
  return `To get there: ${steps.join(' → ')}`;
}

/** The message with its path, for formats that have one field for both. */
export function fullMessage({ message, path }: Problem): string {
  return path ? `${message}\n${pathText(path)}` : message;
}

/** Every line after the first has a gutter, so that no text from a story can pass for a CI command. */
export function problemText(problem: Problem, paint: Paint, label = `${problem.severity} [${problem.code}]`): string {
  const { file, line, column, severity, scene } = problem;
  const colour = severity === 'error' ? 'red' : 'yellow';
  const [headline, ...advice] = fullMessage(problem).split('\n');
  const [before = '', marked = '', after = ''] = problem.excerpt.map((part) => part.replaceAll('\t', ' '));
  const margin = ' '.repeat(String(line).length + 2);
  const pointer =
    ' '.repeat(stringWidth(before)) + paint(colour, '^'.repeat(Math.max(1, stringWidth(marked.trimEnd()))));
  const where = scene === undefined || scene === marked ? '' : paint('dim', ` in scene ${quoted(scene)}`);
  const excerpt = [
    `  ${paint('dim', `${line} |`)} ${before}${marked}${after}`,
    `${margin} ${paint('dim', '|')} ${pointer}${where}`,
  ];
  return [
    `${paint('bold', `${oneLine(file)}:${line}:${column}:`)} ${paint(colour, label)} ${headline}`,
    ...(before + marked + after === '' ? [] : excerpt),
    ...advice.map((text) => `${margin} ${paint('cyan', '=')} ${text}`),
  ].join('\n');
}

export function tally(problems: readonly Problem[]): string {
  const errors = problems.filter((problem) => problem.severity === 'error').length;
  return `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
}

/** For problems that stop a command other than `check`. */
export function printProblems(problems: readonly Problem[], { isPlain = false } = {}): void {
  const paint = isPlain ? unpainted : paintFor(process.stderr);
  process.stderr.write(problems.map((problem) => `${problemText(problem, paint)}\n\n`).join(''));
}
