import {
  allProblems,
  type Exploration,
  explore,
  type CheckOptions as ProofOptions,
} from '../../analysis/check/check.js';
import type { Release } from '../../analysis/updates/correspondence.js';
import { hasErrors } from '../../base/problem.js';
import { walkthroughsFor } from '../../files/walkthroughs.js';
import type { CompiledStory } from '../../story/model.js';
import { paintFor, unpainted } from '../../ui/text/paint.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { storiesAt, storyFilesAt } from '../discover.js';
import type { Host, Status } from '../host.js';
import type { Force } from '../output/output-file.js';
import { withProgress } from '../progress.js';
import type { ReleaseSource } from '../releases/since.js';
import { jsonReport, prettyReport, type StoryReport } from '../reports/check.js';
import type { OpenedStory, Trust } from '../stories.js';

interface CheckOptions extends Trust, Force, Pick<ProofOptions, 'maxStates' | 'method' | 'winnable'> {
  readonly format: string;
  readonly strict?: boolean;
  readonly static?: boolean;
  readonly profile?: boolean;
  readonly witness?: string;
  readonly since?: readonly string[];
}

async function releasesOf(opened: OpenedStory, earlier: readonly ReleaseSource[], isOnly: boolean): Promise<Release[]> {
  const { story } = opened;
  const releases = [];
  for (const one of earlier) releases.push(story && (await one.releaseOf({ ...opened, story }, { isOnly })));
  return releases.filter((release) => release !== undefined);
}

async function exploring(
  story: CompiledStory,
  releases: readonly Release[],
  options: ProofOptions,
): Promise<Exploration> {
  const own = withProgress((onProgress) => explore(story, { ...options, onProgress }));
  if (releases.length === 0) return own;
  const { withUpdates } = await import('../../analysis/updates/since.js');
  return withProgress((onProgress) => withUpdates(own, releases, story, { ...options, onProgress }));
}

export async function check(paths: readonly string[], options: CheckOptions, host: Host): Promise<Status> {
  const { format, maxStates, method, winnable, witness, force } = options;
  const reports: StoryReport[] = [];
  const witnesses =
    witness === undefined ? undefined : new (await import('../output/witnesses.js')).Witnesses(witness, host, force);
  const earlier: ReleaseSource[] = [];
  for (const name of options.since ?? [])
    earlier.push(new (await import('../releases/since.js')).ReleaseSource(name, host, options));
  const isOnly = earlier.length > 0 && storyFilesAt(paths, host).length === 1;
  for await (const opened of storiesAt(paths, host, options)) {
    const { story, problems, folder } = opened;
    const walkthroughs = (): Walkthrough[] => walkthroughsFor(folder.name, host);
    const releases = await releasesOf(opened, earlier, isOnly);
    if (isOnly && story) for (const one of earlier) one.assertFound();
    const explored =
      story && !options.static
        ? await exploring(story, releases, { maxStates, method, winnable, walkthroughs })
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
  if (!hasErrors(problems)) for (const one of earlier) one.assertFound();
  if (witnesses?.report() === 'refused') return 2;
  return hasErrors(problems) || (options.strict && problems.some(({ severity }) => severity === 'warning')) ? 1 : 0;
}
