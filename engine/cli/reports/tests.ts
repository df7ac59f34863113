import type { Problem } from '../../base/problem.js';
import { describeLocation } from '../../base/source.js';
import { oneLine, printable, quoted } from '../../base/wording.js';
import type { Entry } from '../../session/entry.js';
import { type Paint, unpainted } from '../../ui/text/paint.js';
import { problemText } from '../../ui/text/problem-text.js';
import type { Coverage, Part } from '../../walkthrough/coverage.js';
import type { Failure } from '../../walkthrough/run.js';

export interface TestResult {
  readonly file: string;
  readonly name: string;
  /** Problems that kept it from running, in the walkthrough or its story. */
  readonly problems: readonly Problem[];
  readonly failure?: Failure | undefined;
  readonly transcript: readonly Entry[];
  readonly seconds: number;
}

export const hasPassed = ({ problems, failure }: TestResult): boolean => problems.length === 0 && !failure;

const TRANSCRIPT_LINES = 200;

function transcriptLines(transcript: readonly Entry[]): string[] {
  const lines = transcript.flatMap((entry) => {
    if (entry.kind === 'echo') return `${entry.prompt || '>'} ${entry.text}`;
    return entry.kind === 'view' || entry.text === '' ? [] : entry.text.split('\n');
  });
  const hidden = lines.length - TRANSCRIPT_LINES;
  return hidden > 0 ? [`… ${hidden} earlier lines`, ...lines.slice(hidden)] : lines;
}

export function failureText(
  { problems, failure, transcript }: Pick<TestResult, 'problems' | 'failure' | 'transcript'>,
  paint: Paint,
): string {
  const lines = transcriptLines(transcript).map((line) => `${paint('dim', '  |')} ${line}`);
  return [
    ...(lines.length > 0 ? [['  The transcript so far:', ...lines].join('\n')] : []),
    ...problems.map((problem) => problemText(problem, paint)),
    ...(failure ? [problemText(failure.problem, paint, 'failed:')] : []),
    ...(failure?.cause ? [problemText(failure.cause, paint)] : []),
  ].join('\n\n');
}

/** For a walkthrough that a command other than `test` has run. */
export function printFailure({ failure, transcript }: Pick<TestResult, 'failure' | 'transcript'>): void {
  process.stderr.write(`${failureText({ problems: [], failure, transcript }, unpainted)}\n`);
}

export function prettyTests(results: readonly TestResult[], paint: Paint): string {
  const lines = results.map((result) => {
    const title = printable(oneLine(result.name === result.file ? result.file : `${result.name} (${result.file})`));
    return hasPassed(result)
      ? `${paint('green', '✓')} ${title}`
      : `${paint('red', '✗')} ${title}\n${failureText(result, paint)}\n`;
  });
  const passed = results.filter(hasPassed).length;
  return `${lines.join('\n')}\n\n${passed} passed, ${results.length - passed} failed\n`;
}

export function coverageText({ story, scenes, choices, texts }: Coverage): string {
  const share = (parts: readonly Part[]): string =>
    `${parts.filter((part) => part.isCovered).length} of ${parts.length}`;
  const missed = (parts: readonly Part[], what: string): string[] =>
    parts
      .filter((part) => !part.isCovered)
      .map((part) => `  - ${describeLocation(part.at)}: ${what} ${quoted(part.name)}`);
  const heading = `Coverage of ${story.file}: ${share(scenes)} scenes, ${share(choices)} choices, ${share(texts)} texts`;
  const lines = [missed(scenes, 'never entered'), missed(choices, 'never taken'), missed(texts, 'never shown')];
  return printable(`\n${[heading, ...lines.flat()].join('\n')}\n`);
}
