import { printable } from '../../base/wording.js';
import { isSameFile, readText, statOf } from '../../files/disk.js';
import { saving } from '../../files/save-folder.js';
import { writeText } from '../../files/write.js';
import { readSave } from '../../saves/read.js';
import { orSaveError, SaveError } from '../../saves/store.js';
import type { LiveSave } from '../../session/keeper.js';
import type { CompiledStory } from '../../story/model.js';
import { UsageError } from '../host.js';

function heldIn(path: string): string | undefined {
  const stats = statOf(path);
  return stats?.isFile() && stats.size > 0 ? readText(path) : undefined;
}

/** The file of --save. It may hold only a save of the same story, which is kept unless it is the one that was loaded. */
export function saveFile(path: string, story: CompiledStory, loaded: string | undefined): LiveSave {
  const text = heldIn(path);
  const save = text === undefined ? undefined : orSaveError(() => readSave(text, story));
  if (save instanceof SaveError)
    throw new UsageError(`${path} is left as it is. ${save.message} Give --save another file.`);
  if (save?.now.moves && !(loaded !== undefined && isSameFile(path, loaded))) {
    const advice = `To go on from it, add --load ${path}`;
    if (!story.saves) throw new UsageError(`${path} holds a saved game, so it is left as it is. ${advice}`);
    const kept = `${path} holds a saved game. Your first move will keep it as "${story.words.say('previous_game')}".`;
    process.stderr.write(`${printable(`${kept} ${advice}`)}\n`);
  }
  return { read: () => saving(() => heldIn(path)), write: (game) => saving(() => writeText(path, game)) };
}
