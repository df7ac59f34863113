import { printable } from '../../base/wording.js';
import { FileError, statOf } from '../../files/disk.js';
import { storyReference } from '../../files/find.js';
import type { Playthrough } from '../../runtime/playthrough.js';
import { SaveError } from '../../saves/store.js';
import type { Recorder } from '../../session/sitting.js';
import { scriptInSourceLanguage } from '../../walkthrough/script.js';
import { walkthroughText } from '../../walkthrough/write.js';
import { UsageError } from '../host.js';
import type { Writer } from '../output/output-file.js';
import { walkthroughFile } from '../output/walkthrough-file.js';

/** After a write, the next waits this many times as long as it took. */
const REST = 5;

/**
 * A file is written whole, so a write after each of many quick moves would take quadratic time. This gives writing a
 * fixed share of the time instead: a person's every move is written at once, and a script's moves in batches.
 */
function paced(write: Recorder): Recorder {
  let waiting: Playthrough | undefined;
  let timer: NodeJS.Timeout | undefined;
  let due = 0;
  let failure: SaveError | undefined;
  let isTold = false;
  const flush = (): void => {
    const [play, start] = [waiting, performance.now()];
    clearTimeout(timer);
    [waiting, timer] = [undefined, undefined];
    if (!play) return;
    try {
      write(play);
      [failure, isTold] = [undefined, false];
    } catch (error) {
      if (!(error instanceof SaveError || error instanceof FileError || error instanceof UsageError)) throw error;
      failure = new SaveError(error.message);
    }
    due = performance.now() + REST * (performance.now() - start);
  };
  process.on('exit', () => {
    flush();
    if (failure && !isTold) process.stderr.write(`${printable(failure.message)}\n`);
  });
  return (play) => {
    if (waiting !== play) flush();
    waiting = play;
    if (performance.now() >= due) flush();
    else timer ??= setTimeout(flush, due - performance.now()).unref();
    isTold = failure !== undefined;
    if (failure) throw failure;
  };
}

/** For --record. Throws a UsageError if the file must be left; the recorder throws a SaveError if it cannot write. */
export function walkthroughRecorder(
  path: string,
  writer: Pick<Writer, 'story' | 'folder' | 'host' | 'force'>,
): Recorder {
  const file = walkthroughFile(path, { ...writer, command: 'play', flag: '--record' });
  const story = storyReference(writer.story.file, path, writer.host);
  let recorded: Playthrough | undefined;
  return paced((play) => {
    // A game that has only been opened, or begun again, does not take the place of what the file holds.
    if (play !== recorded && play.history.length === 0 && !play.isOver && statOf(path)?.size) return;
    const script = scriptInSourceLanguage(play);
    if (!script)
      throw new SaveError(`This game can no longer be replayed from its start, so ${path} is not being written.`);
    file.write(
      walkthroughText(script, { story, ending: play.question.kind === 'ended' ? play.question.scene : undefined }),
    );
    recorded = play;
  });
}
