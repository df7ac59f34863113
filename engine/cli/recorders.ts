import { printable } from '../base/wording.js';
import { isSameFile, readText, statOf } from '../files/disk.js';
import { saving } from '../files/save-folder.js';
import { writeText } from '../files/write.js';
import { parseSave, SaveError } from '../saves/parse.js';
import { saveText } from '../saves/snapshot.js';
import type { CompiledStory } from '../story/model.js';
import type { Recorder } from '../ui/save-keeper.js';
import { UsageError } from './host.js';

function existingText(path: string): string | undefined {
  const stats = statOf(path);
  return stats?.isFile() && stats.size > 0 ? readText(path) : undefined;
}

/** As with the autosave, a game that has only been opened does not take the place of what a file holds. */
function sparing(old: string | undefined, write: Recorder): Recorder {
  let isSpared = old !== undefined;
  return (play) => {
    isSpared &&= play.history.length === 0 && !play.isOver;
    if (!isSpared) write(play);
  };
}

/** For --save. It replaces only a save of the same story, and warns first unless that is the one that was loaded. */
export function saveRecorder(path: string, story: CompiledStory, loaded: string | undefined): Recorder {
  const text = existingText(path);
  try {
    if (text !== undefined) parseSave(text, story.id);
  } catch (error) {
    throw error instanceof SaveError
      ? new UsageError(`${path} is left as it is. ${error.message} Give --save another file.`)
      : error;
  }
  if (text !== undefined && !(loaded !== undefined && isSameFile(path, loaded))) {
    const warning = `${path} holds a saved game, which your first move will replace. To go on from it, add --load ${path}`;
    process.stderr.write(`${printable(warning)}\n`);
  }
  return sparing(text, (play) => {
    if (play.question.kind !== 'fault') saving(() => writeText(path, saveText(play)));
  });
}
