import { printable } from '../base/wording.js';
import type { CompiledStory } from '../story/model.js';

/** A save that cannot be read or written. The message gives the reason, in words for the player. */
export class SaveError extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

/** What the work gives, or the SaveError that it throws. */
export function orSaveError<T>(work: () => T): T | SaveError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SaveError) return error;
    throw error;
  }
}

/** A save as its store knows it, without reading it. */
export interface StoredSave {
  readonly key: string;
  /** As near to what the player typed as the store can tell. Undefined for a save that the engine made by itself. */
  readonly name: string | undefined;
  readonly time?: number | undefined;
}

/** Where one story's saves are kept: a folder, or a browser's storage. Failures are thrown as SaveErrors. */
export interface SaveStore {
  /** Undefined when there is no such save. */
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  remove(key: string): void;
  list(): StoredSave[];
  /** Where a save is kept. */
  describe(key: string): string;
  /** Keeps a name across games: an ending's scene, or an achievement's slot, which no scene can be called. */
  addFind(name: string): void;
  finds(): string[];
}

// The engine's own keys. No player can type them, since typed names are trimmed.
export const AUTOSAVE = ' auto';
/** The save that was last written over. */
export const REPLACED = ' replaced';

export const isEngineKey = (key: string): boolean => key.startsWith(' ');

/** An id that `export` wrote begins with the one that was made from the title, under which players may have saves. */
export const formerIdOf = ({ id, hasWrittenId }: CompiledStory): string | undefined =>
  hasWrittenId ? /^(.+)~[^~]+$/.exec(id)?.[1] : undefined;

/** Whether the saves that are filed under an id are this story's. */
export const answersTo = (story: CompiledStory, id: string): boolean => id === story.id || id === formerIdOf(story);
