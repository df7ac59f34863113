import { hasErrors, type Problem } from '../../base/problem.js';
import { counted, oneLine, printable } from '../../base/wording.js';
import type { Paint } from '../../ui/text/paint.js';
import { tally } from '../../ui/text/problem-wording.js';

export interface StoryReport {
  readonly file: string;
  readonly exhaustive: boolean;
  /** 0 when there was no search. */
  readonly states: number;
  readonly problems: readonly Problem[];
}

function verdict({ exhaustive, states, problems }: StoryReport): string {
  if (states === 0)
    return hasErrors(problems)
      ? 'Mend the errors, and every state will be searched.'
      : 'Only the files were checked, not play.';
  if (!exhaustive) return `The search is incomplete, after ${counted(states, 'state')}.`;
  if (hasErrors(problems)) return `The search was exhaustive: ${counted(states, 'state')}.`;
  const also = problems.some(({ code }) => code === 'unreachable-scene' || code === 'dead-choice')
    ? ''
    : ', scene and choice';
  return [
    `Proved by an exhaustive search of ${counted(states, 'state')}:`,
    '  the story can always be finished, with no dead end, loop, fault or broken rule,',
    `  and every ending${also} can be reached.`,
  ].join('\n');
}

function summary(report: StoryReport, paint: Paint): string {
  const { file, problems } = report;
  const sign = hasErrors(problems)
    ? paint('red', '✗')
    : problems.length > 0
      ? paint('yellow', '!')
      : paint('green', '✓');
  return `${sign} ${printable(oneLine(file))}: ${problems.length > 0 ? tally(problems) : 'no problems'}. ${verdict(report)}\n`;
}

export async function prettyReport(report: StoryReport, paint: Paint): Promise<string> {
  if (report.problems.length === 0) return summary(report, paint);
  const { problemText } = await import('../../ui/text/problem-text.js');
  return report.problems.map((problem) => `${problemText(problem, paint)}\n\n`).join('') + summary(report, paint);
}

export function jsonReport(reports: readonly StoryReport[]): string {
  const stories = reports.map((report) => ({
    ...report,
    problems: report.problems.map(({ excerpt: _excerpt, ...fields }) => fields),
  }));
  return `${JSON.stringify({ stories }, null, 2)}\n`;
}
