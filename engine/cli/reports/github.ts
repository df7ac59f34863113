import { createHash } from 'node:crypto';
import type { Problem } from '../../base/problem.js';
import { pathInRepository } from '../../files/repository.js';
import { fullMessage } from '../../ui/text/problem-wording.js';

const percentEncoded = (text: string, signs: RegExp): string => text.replace(signs, encodeURIComponent);

function annotationOf(problem: Problem): string {
  const { severity, file, line, column, code } = problem;
  const where = `file=${percentEncoded(pathInRepository(file), /[%\r\n:,]/g)},line=${line},col=${column},title=${code}`;
  return `::${severity === 'note' ? 'notice' : severity} ${where}::${percentEncoded(fullMessage(problem), /[%\r\n]/g)}\n`;
}

/** Lines for a runner's log. It obeys `##[` anywhere in a line, unless told to stop until a word that the text cannot hold. */
export function asLogText(lines: string): string {
  if (!/##\[|^\s*::/m.test(lines)) return lines;
  const word = createHash('sha256').update(lines).digest('hex');
  return `::stop-commands::${word}\n${lines}::${word}::\n`;
}

/** GitHub shows only ten annotations of each severity, so the ordinary report follows them. */
export function githubReport(problems: readonly Problem[], ordinary: string): string {
  return problems.map(annotationOf).join('') + asLogText(ordinary);
}
