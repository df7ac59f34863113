import type { Problem } from '../../base/problem.js';
import { oneLine, quoted } from '../../base/wording.js';
import { type Paint, paintFor, unpainted } from './paint.js';
import { fullMessage } from './problem-wording.js';
import { widthOf } from './width.js';

/** Every line after the first has a gutter, so that no text from a story can pass for a CI command. */
export function problemText(problem: Problem, paint: Paint, label = `${problem.severity} [${problem.code}]`): string {
  const { file, line, column, severity, scene } = problem;
  const colour = ({ error: 'red', warning: 'yellow', note: 'cyan' } as const)[severity];
  const [headline, ...advice] = fullMessage(problem).split('\n');
  const [before = '', marked = '', after = ''] = problem.excerpt.map((part) => part.replaceAll('\t', ' '));
  const margin = ' '.repeat(String(line).length + 2);
  const pointer = ' '.repeat(widthOf(before)) + paint(colour, '^'.repeat(Math.max(1, widthOf(marked.trimEnd()))));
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

/** For problems that stop a command other than `check`. */
export function printProblems(problems: readonly Problem[], { isPlain = false } = {}): void {
  const paint = isPlain ? unpainted : paintFor(process.stderr);
  process.stderr.write(problems.map((problem) => `${problemText(problem, paint)}\n\n`).join(''));
}
