import type { ErrorObject } from 'ajv';
import { isSaveFile, type SaveFile } from '../../schemas/generated/save.js';
import { isSaveFile1 } from '../../schemas/generated/save-1.js';
import { unmarked } from '../base/decoding.js';
import { isRecord, jsonIn } from '../base/json.js';
import { quoted } from '../base/wording.js';
import type { CompiledStory } from '../story/model.js';
import { explainSchemaError, pathOf } from '../validation/messages.js';
import { fromFormat1 } from './format-1.js';
import { SAVE_FORMAT } from './snapshot.js';
import { answersTo, SaveError } from './store.js';

/** Reads a save of this story, in any format, as one of the present format. Refuses any other text with a SaveError. */
export function readSave(text: string, story: CompiledStory): SaveFile {
  const { words, id } = story;
  const data = jsonIn(unmarked(text));
  if (data === undefined) throw new SaveError(words.say('save_cut'));
  if (!isRecord(data) || data.plankwalk !== 'save') throw new SaveError(words.say('not_a_save'));
  const { format, story: theirs } = data;
  if (typeof format === 'number' && format > SAVE_FORMAT) throw new SaveError(words.say('save_too_new', { format }));
  if (typeof theirs === 'string' && !answersTo(story, theirs))
    throw new SaveError(words.say('save_of_another', { theirs: quoted(theirs), ours: quoted(id) }));

  const checked = <T>(isValid: { (data: unknown): data is T; errors?: ErrorObject[] | null }): T => {
    if (isValid(data)) return data;
    const [error] = isValid.errors ?? [];
    const detail = error && explainSchemaError(error, quoted(pathOf(error).join('.') || 'save')).split('\n')[0];
    throw new SaveError(words.say('save_damaged', { detail: detail ?? '' }));
  };
  return format === 1 ? fromFormat1(checked(isSaveFile1), story) : checked(isSaveFile);
}
