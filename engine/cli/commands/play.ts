import type { Problem } from '../../base/problem.js';
import { printable } from '../../base/wording.js';
import { isSameFile, readText } from '../../files/disk.js';
import { savesOnDisk } from '../../files/save-folder.js';
import { readSave } from '../../saves/read.js';
import { orSaveError, SaveError } from '../../saves/store.js';
import { Session } from '../../session/session.js';
import type { SessionOptions } from '../../session/sitting.js';
import type { Reloads } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import { playPlain } from '../../ui/plain/plain.js';
import { printProblems } from '../../ui/text/problem-text.js';
import { type Host, type Status, UsageError } from '../host.js';
import { saveFile } from '../play/save-file.js';
import { transcriptWriter } from '../play/transcript-file.js';
import {
  assertNotOwn,
  type OpenedStory,
  openStory,
  printUnsupported,
  resolveStory,
  type StoryOptions,
} from '../stories.js';
import { canDraw, hasTerminal, loadTerminalPlayer } from '../terminal.js';

interface PlayOptions extends StoryOptions {
  readonly seed?: number;
  readonly plain?: boolean;
  readonly set?: Record<string, string>;
  readonly at?: string;
  readonly save?: string;
  readonly load?: string;
  readonly new?: boolean;
  readonly record?: string;
  readonly force?: boolean;
  readonly replay?: string;
  readonly watch?: boolean;
  readonly debug?: boolean;
}

function report(problems: readonly Problem[], isPlain = true): undefined {
  printProblems(problems, { isPlain });
  return undefined;
}

function loaded(path: string, story: CompiledStory): string {
  const text = readText(path);
  const refusal = orSaveError(() => readSave(text, story));
  if (refusal instanceof SaveError) throw new UsageError(`Cannot load ${path}. ${refusal.message}`);
  return text;
}

/** Undefined once the reason why it does not fit the story is printed. */
async function replayed(path: string, story: CompiledStory): Promise<SessionOptions['resumed']> {
  const { readWalkthrough } = await import('../../walkthrough/read.js');
  const { runWalkthrough } = await import('../../walkthrough/run.js');
  const { walkthrough, problems } = readWalkthrough(path, readText(path));
  if (!walkthrough) return report(problems);
  const { play: game, transcript, failure } = runWalkthrough(walkthrough, story, 'replay');
  if (game && !failure) return { play: game, output: transcript };
  const { printFailure } = await import('../reports/tests.js');
  printFailure({ failure, transcript });
  return undefined;
}

function untilMended(reloads: Reloads): Promise<CompiledStory> {
  process.stderr.write('Waiting for you to mend the story. Ctrl-C quits.\n');
  return new Promise((resolve) => {
    const stop = reloads(({ story, problems }) => {
      if (!story) return report(problems);
      stop();
      resolve(story);
    });
  });
}

function assertFilesApart({ save, record }: PlayOptions, { folder }: OpenedStory): void {
  if (save !== undefined) assertNotOwn(save, '--save', folder);
  if (record !== undefined) assertNotOwn(record, '--record', folder);
  if (save !== undefined && record !== undefined && isSameFile(save, record))
    throw new UsageError('--save and --record name the same file. Give each its own.');
}

async function sessionOptions(
  story: CompiledStory,
  options: PlayOptions,
  host: Host,
  { folder }: OpenedStory,
): Promise<SessionOptions> {
  const { seed, at, set, save, record } = options;
  // An author's trial run must not replace a player's game.
  const isTrial = options.watch || options.replay !== undefined || at !== undefined || set !== undefined;
  return {
    seed,
    opening: { ...(at !== undefined && { at }), ...(set && { set }) },
    store: savesOnDisk(story),
    autosaves: hasTerminal() && !isTrial,
    debugs: options.debug || options.watch,
    offersToContinue: !options.new,
    writeTranscript: transcriptWriter(),
    file: save === undefined ? undefined : saveFile(save, story, options.load),
    recorder:
      record === undefined
        ? undefined
        : (await import('../play/record.js')).walkthroughRecorder(record, {
            story,
            folder,
            host,
            force: options.force,
          }),
  };
}

/** Play goes on from a file that is loaded, but never writes to it. */
function whereTheGameWent(
  path: string,
  { load, save }: PlayOptions,
  { options, story, hasMoved, hasQuit, play }: Session,
): string | undefined {
  if (load === undefined || save !== undefined || !hasMoved || play.isOver || !(hasQuit || hasTerminal()))
    return undefined;
  const kept =
    options.autosaves && story.saves
      ? `This game is in the autosave, which "plankwalk play ${path}" offers to continue.`
      : 'The moves since then were not saved.';
  return `${load} is as it was. ${kept} To play on in the file itself, add --save ${load}`;
}

export async function play(path: string, options: PlayOptions, host: Host): Promise<Status> {
  const isPlain = options.plain === true || !canDraw();
  const opened = await openStory(resolveStory(path, host), host, { ...options, isOnlyPlayed: true });
  assertFilesApart(options, opened);
  const reloads = options.watch ? (await import('../play/watch.js')).reloadsOf(opened, host, options) : undefined;
  const story = opened.story ?? report(opened.problems, isPlain) ?? (reloads && (await untilMended(reloads)));
  if (!story) return 1;
  printUnsupported(opened.problems);

  let resumed: SessionOptions['resumed'] = options.load === undefined ? undefined : loaded(options.load, story);
  if (options.replay !== undefined) {
    resumed = await replayed(options.replay, story);
    if (!resumed) return 1;
  }
  const session = new Session(story, { ...(await sessionOptions(story, options, host, opened)), resumed });
  if (!isPlain) await (await loadTerminalPlayer()).playInTerminal(session, reloads);
  else await playPlain(session, { isInteractive: hasTerminal(), reloads });

  const parting = whereTheGameWent(path, options, session);
  if (parting) process.stderr.write(`${printable(parting)}\n`);
  const { question } = session;
  if (question.kind !== 'fault') return 0;
  report([question.problem], isPlain);
  return 1;
}
