import { isSaveFile, type SaveFile } from '../../schemas/generated/save.js';
import { isRecord } from '../base/json.js';
import { printable, quoted } from '../base/wording.js';
import { explainSchemaError, pathOf } from '../validation/messages.js';
import { SAVE_FORMAT } from './snapshot.js';

/** A save that cannot be read or written. The message gives the reason, in words for the player. */
export class SaveError extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

/** Reads a save of the story with this id, or refuses it. */
export function parseSave(text: string, storyId: string): SaveFile {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new SaveError('The save is damaged: it is not complete JSON.');
  }
  if (!isRecord(data) || data.plankwalk !== 'save')
    throw new SaveError('The save is damaged, or not a Plankwalk save.');
  if (typeof data.format === 'number' && data.format > SAVE_FORMAT) {
    throw new SaveError(`The save is from a newer version of Plankwalk (format ${data.format}). Upgrade to load it.`);
  }
  if (!isSaveFile(data)) {
    const [error] = isSaveFile.errors ?? [];
    const detail = error && explainSchemaError(error, quoted(pathOf(error).join('.') || 'save')).split('\n')[0];
    throw new SaveError(`The save is damaged: ${detail}`);
  }
  if (data.story !== storyId) {
    throw new SaveError(`The save belongs to another story: ${quoted(data.story)}, not ${quoted(storyId)}.`);
  }
  return data;
}
