import { v5 } from 'uuid';
import { printable } from '../../base/wording.js';
import { contentOf, FileError } from '../../files/disk.js';
import { homeOf } from '../../files/save-folder.js';
import { digestOf } from '../../files/seal.js';
import { languageOf } from '../../files/story-folder.js';
import { withId } from '../../files/story-id.js';
import { writeText } from '../../files/write.js';
import type { CompiledStory } from '../../story/model.js';
import type { Host } from '../host.js';

type Identity = Pick<CompiledStory, 'id' | 'hasWrittenId'>;

/** Differs between authors, yet is the same at each build of a checkout in which the id is never committed, as in CI. */
function suffixFor(story: CompiledStory): string {
  const { USER, USERNAME } = process.env;
  return digestOf(JSON.stringify([homeOf(story), story.author, USER ?? USERNAME])).slice(0, 8);
}

/**
 * The id for a story that needs one written. It starts with the id under which players' saves now lie, which the page
 * last exported from the same file knows best.
 */
export function idToWrite(story: CompiledStory, exported: Identity | undefined, host: Host): string | undefined {
  if (story.hasWrittenId || host.stories.some(({ file }) => file === story.file)) return undefined;
  // Only YAML has a place for one.
  if (languageOf(story.file)) return undefined;
  return `${exported?.hasWrittenId === false ? exported.id : story.id}~${suffixFor(story)}`;
}

/** Adds the id to the story's main file, and gives that file's text. Either way, it says what became of it. */
export function writeId(file: string, id: string): string | undefined {
  const say = (message: string): boolean => process.stderr.write(`${printable(message)}\n`);
  try {
    const text = withId(contentOf(file), id);
    if (text === undefined) throw new FileError('Its layout leaves no safe place for one.');
    writeText(file, text);
    say(
      `Added an id to ${file}. Keep that line, and commit it: players' saves and catalogues go by it, whatever the title becomes.`,
    );
    return text;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    say(`plankwalk: ${file} has no id, so players' saves go by its title. ${error.message}`);
    say(`To make them last, add this line to it: id: ${JSON.stringify(id)}`);
    return undefined;
  }
}

/** Of all the IFIDs that are made from ids. It must never change. */
const IFID_NAMESPACE = 'b1f6c0de-5a1e-4c7b-9d52-7a3e8f4c2d10';

/** What catalogues of interactive fiction know a story by. A title alone is too common to make it from. */
export function ifidOf(story: CompiledStory, newId: string | undefined): string {
  const id = newId ?? (story.hasWrittenId ? story.id : `${story.id}~${story.author ?? suffixFor(story)}`);
  return (story.ifid ?? v5(id, IFID_NAMESPACE)).toUpperCase();
}
