import { parse } from 'node:path';
import { clip, oneLine, printable } from '../../base/wording.js';
import { FileError, readText, statOf } from '../../files/disk.js';
import { filesUnder } from '../../files/find.js';
import { summaryOf, type Tester, testerFrom } from '../../playtest/summary.js';
import { SaveError } from '../../saves/store.js';
import { paintFor } from '../../ui/text/paint.js';
import { scriptOf } from '../../walkthrough/script.js';
import { type Host, type Status, UsageError } from '../host.js';
import type { Force } from '../output/output-file.js';
import { type Recorded, WalkthroughFolder } from '../output/walkthrough-folder.js';
import { asLogText } from '../reports/github.js';
import { jsonPlaytests, type PassedOver, prettyPlaytests } from '../reports/playtests.js';
import { openPlayable, type Trust } from '../stories.js';

interface PlaytestsOptions extends Trust, Force {
  readonly format: string;
  readonly walkthroughs?: string;
}

/** A file that is named, or those under a folder that could be a download or a pasted message. */
function filesAt(path: string): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  return filesUnder(path, (file) => /\.(?:json|txt)$/i.test(file), { isLenient: true });
}

function recordingsOf({ file, name, games }: Tester): Recorded[] {
  const stem =
    clip(
      parse(file)
        .name.replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, ''),
    ) || 'tester';
  // The game that they stopped in takes the plain name.
  return [...games].reverse().flatMap(({ replay, isPartial }): Recorded | [] => {
    const [script, { question }] = [scriptOf(replay), replay];
    const title = `Played by ${clip(name || oneLine(parse(file).name))}${isPartial ? ', as far as this draft allows' : ''}`;
    const ending = question.kind === 'ended' ? question.scene : undefined;
    return script ? { stem, script, name: printable(title), ending } : [];
  });
}

export async function playtests(
  path: string,
  places: readonly string[],
  options: PlaytestsOptions,
  host: Host,
): Promise<Status> {
  const missing = places.find((place) => !statOf(place));
  if (missing !== undefined) throw new UsageError(`There is no file or folder ${missing}.`);
  const opened = await openPlayable(path, host, options);
  if (!opened) return 1;
  const { story, folder } = opened;
  const [testers, passedOver]: [Tester[], PassedOver[]] = [[], []];
  for (const file of new Set(places.flatMap(filesAt))) {
    try {
      testers.push(testerFrom(file, readText(file), story));
    } catch (error) {
      if (!(error instanceof SaveError || error instanceof FileError)) throw error;
      passedOver.push({ file, reason: error.message });
    }
  }
  const logged = (text: string): string => (process.env.GITHUB_ACTIONS === 'true' ? asLogText(text) : text);
  for (const { file, reason } of passedOver)
    process.stderr.write(logged(`${printable(oneLine(`plankwalk: Passed over ${file}. ${reason}`))}\n`));
  if (testers.length === 0)
    throw new UsageError(`No tester's file or save of this story was found in ${places.join(', ')}.`);
  const summary = summaryOf(story, testers);
  process.stdout.write(
    options.format === 'json'
      ? jsonPlaytests(summary, passedOver)
      : logged(prettyPlaytests(summary, paintFor(process.stdout))),
  );
  if (options.walkthroughs === undefined) return 0;
  const writer = { command: 'playtests', flag: '--walkthroughs', host, force: options.force };
  const written = new WalkthroughFolder(options.walkthroughs, writer);
  for (const recording of testers.flatMap(recordingsOf)) written.write(recording, story, folder);
  return written.report() === 'done' ? 0 : 2;
}
