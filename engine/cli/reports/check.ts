import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasErrors, type Problem, problemCodes } from '../../base/problem.js';
import { counted, oneLine, printable } from '../../base/wording.js';
import type { Paint } from '../../ui/text/paint.js';
import { fullMessage, tally } from '../../ui/text/problem-wording.js';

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

const percentEncoded = (text: string, signs: RegExp): string => text.replace(signs, encodeURIComponent);

export function githubReport(report: StoryReport, paint: Paint): string {
  const annotations = report.problems.map((problem) => {
    const { severity, file, line, column, code } = problem;
    const where = `file=${percentEncoded(file, /[%\r\n:,]/g)},line=${line},col=${column},title=${code}`;
    return `::${severity} ${where}::${percentEncoded(fullMessage(problem), /[%\r\n]/g)}\n`;
  });
  return annotations.join('') + summary(report, paint);
}

function uriOf(file: string): string {
  return isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join('/');
}

/** SARIF reads braces as placeholders, and [text](target) as a link. */
function sarifText(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](');
}

export function sarifReport(reports: readonly StoryReport[], version: string): string {
  const rules = Object.entries(problemCodes).map(([id, { severity, summary: text }]) => ({
    id,
    shortDescription: { text: sarifText(text) },
    defaultConfiguration: { level: severity },
  }));
  const results = reports
    .flatMap((report) => report.problems)
    .map((problem) => ({
      ruleId: problem.code,
      ruleIndex: rules.findIndex((rule) => rule.id === problem.code),
      level: problem.severity,
      message: { text: sarifText(fullMessage(problem)) },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: uriOf(problem.file) },
            region: { startLine: problem.line, startColumn: problem.column },
          },
        },
      ],
    }));
  const run = { tool: { driver: { name: 'plankwalk', version, rules } }, columnKind: 'utf16CodeUnits', results };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
