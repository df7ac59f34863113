import {
  allProblems,
  type Exploration,
  explore,
  type CheckOptions as ProofOptions,
} from '../../analysis/check/check.js';
import type { Past } from '../../analysis/updates/since.js';
import { hasErrors } from '../../base/problem.js';
import { walkthroughsFor } from '../../files/walkthroughs.js';
import type { CompiledStory } from '../../story/model.js';
import { paintFor, unpainted } from '../../ui/text/paint.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { storiesAt, storyFilesAt } from '../discover.js';
import type { Host, Status } from '../host.js';
import type { Force } from '../output/output-file.js';
import { withProgress } from '../progress.js';
import { jsonReport, prettyReport, type StoryReport } from '../reports/check.js';
import type { Trust } from '../stories.js';

interface CheckOptions extends Trust, Force, Pick<ProofOptions, 'maxStates' | 'method' | 'winnable'> {
  readonly format: string;
  readonly strict?: boolean;
  readonly static?: boolean;
  readonly profile?: boolean;
  readonly witness?: string;
  readonly since?: readonly string[];
}

async function exploring(story: CompiledStory, past: Past | undefined, options: ProofOptions): Promise<Exploration> {
  const own = withProgress((onProgress) => explore(story, { ...options, onProgress }));
  if (!past) return own;
  const { withUpdates } = await import('../../analysis/updates/since.js');
  return withProgress((onProgress) => withUpdates(own, past, story, { ...options, onProgress }));
}

export async function check(paths: readonly string[], options: CheckOptions, host: Host): Promise<Status> {
  const { format, maxStates, method, winnable, witness, force } = options;
  const reports: StoryReport[] = [];
  const witnesses =
    witness === undefined ? undefined : new (await import('../output/witnesses.js')).Witnesses(witness, host, force);
  const releases =
    options.since &&
    new (await import('../releases/since.js')).Releases(
      options.since,
      storyFilesAt(paths, host).length === 1,
      host,
      options,
    );
  for await (const opened of storiesAt(paths, host, options)) {
    const { story, problems, folder } = opened;
    const walkthroughs = (): Walkthrough[] => walkthroughsFor(folder.name, host);
    const past = story && (await releases?.pastOf({ ...opened, story }));
    const explored =
      story && !options.static
        ? await exploring(story, past, { maxStates, method, winnable, walkthroughs })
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
  if (!hasErrors(problems)) releases?.assertFound();
  if (witnesses?.report() === 'refused') return 2;
  return hasErrors(problems) || (options.strict && problems.some(({ severity }) => severity === 'warning')) ? 1 : 0;
}
