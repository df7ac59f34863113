import { allProblems, explore, type CheckOptions as ProofOptions } from '../../analysis/check/check.js';
import { hasErrors } from '../../base/problem.js';
import { walkthroughsFor } from '../../files/walkthroughs.js';
import { paintFor, unpainted } from '../../ui/text/paint.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { storiesAt } from '../discover.js';
import type { Host, Status } from '../host.js';
import type { Force } from '../output.js';
import { withProgress } from '../progress.js';
import { jsonReport, prettyReport, type StoryReport } from '../reports/check.js';
import type { Trust } from '../stories.js';

export interface CheckOptions extends Trust, Force, Pick<ProofOptions, 'maxStates' | 'method' | 'winnable'> {
  readonly format: string;
  readonly strict?: boolean;
  readonly static?: boolean;
  readonly profile?: boolean;
  readonly witness?: string;
}

export async function check(paths: readonly string[], options: CheckOptions, host: Host): Promise<Status> {
  const { format, maxStates, method, winnable, witness, force } = options;
  const reports: StoryReport[] = [];
  const witnesses =
    witness === undefined ? undefined : new (await import('../witnesses.js')).Witnesses(witness, host, force);
  for await (const { story, problems, folder } of storiesAt(paths, host, options)) {
    const walkthroughs = (): Walkthrough[] => walkthroughsFor(folder.name, host);
    const explored =
      story && !options.static
        ? withProgress((onProgress) => explore(story, { maxStates, method, winnable, walkthroughs, onProgress }))
        : undefined;
    const translations = story?.translations.length
      ? (await import('../../files/po/translations.js')).checkTranslations(story, folder)
      : undefined;
    const found = [...allProblems(problems, explored), ...(translations?.problems ?? [])];
    const report = { file: folder.name, explored, problems: found, translations };
    reports.push(report);
    if (format === 'pretty') process.stdout.write(prettyReport(report, paintFor(process.stdout)));
    if (format === 'github') {
      const { githubReport } = await import('../reports/github.js');
      process.stdout.write(githubReport(report.problems, prettyReport(report, unpainted)));
    }
    if (story && explored) witnesses?.write(explored.findings, story, folder);
    if (options.profile && explored)
      process.stderr.write((await import('../reports/profile.js')).profileReport(explored.accounts));
  }
  if (format === 'json') process.stdout.write(jsonReport(reports));
  const problems = reports.flatMap((report) => report.problems);
  if (format === 'sarif')
    process.stdout.write((await import('../reports/sarif.js')).sarifReport(problems, host.version));
  if (witnesses?.report() === 'refused') return 2;
  return hasErrors(problems) || (options.strict && problems.length > 0) ? 1 : 0;
}
