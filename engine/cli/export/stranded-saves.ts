import { explore } from '../../analysis/check/check.js';
import type { Finding } from '../../analysis/proof/finding.js';
import { checkUpdate } from '../../analysis/updates/since.js';
import { lazily } from '../../base/maps.js';
import type { Problem } from '../../base/problem.js';
import { printable } from '../../base/wording.js';
import { printProblems } from '../../ui/text/problem-text.js';
import type { Host } from '../host.js';
import { exportedAt } from '../releases/exported-page.js';
import { releaseInPage } from '../releases/load.js';
import type { PlayableStory, Trust } from '../stories.js';

/** Looks briefly for a save of the page at `path` that this story strands, and warns of it. */
export async function warnOfStrandedSaves(
  path: string,
  present: PlayableStory,
  host: Host,
  options: Trust,
): Promise<void> {
  const page = exportedAt(path);
  const release = page && (await releaseInPage(path, page, present, host, options));
  if (!release) return;
  // The id that export is about to write carries the saves over.
  const story = { ...present.story, id: release.story.id };
  const quickly = { isQuick: true };
  const own = lazily(() => explore(story, quickly));
  const { verdict, findings } = checkUpdate(release, story, own, quickly);
  const errorsIn = (all: readonly Finding[]): Problem[] =>
    all.flatMap(({ problem }) => (problem.severity === 'error' ? { ...problem, severity: 'warning' as const } : []));
  // A trouble that new games meet too has no finding of its own.
  const isShared = verdict === 'refuted' && errorsIn(findings).length === 0;
  const stranded = errorsIn(isShared ? own().findings : findings);
  if (stranded.length === 0) return;
  printProblems(stranded);
  const advice = 'If players have that page, mend this before you publish. "check --since" has the whole proof.';
  process.stderr.write(`${printable(`This update strands a save of the earlier ${path}. ${advice}`)}\n`);
}
