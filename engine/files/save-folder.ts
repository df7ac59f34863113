import { readdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { hashText } from '../runtime/dice.js';
import { storeOf } from '../saves/shelf.js';
import { AUTOSAVE, isEngineKey, SaveError, type SaveStore, type StoredSave } from '../saves/store.js';
import type { CompiledStory } from '../story/model.js';
import { FileError, readText, reasonOf, statOf } from './disk.js';
import { writeText } from './write.js';

const LONGEST_NAME = 40;
const UNSAFE = /[^\p{L}\p{N}\p{M}_ -]+/gu;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** One file name for each text, with no way out of its folder, on file systems that ignore case too. */
function fileNameFor(text: string): string {
  const plain = [...text.toLowerCase().replace(UNSAFE, '-').trim()].slice(0, LONGEST_NAME).join('');
  const isSafe = plain === text && plain !== '' && !RESERVED_ON_WINDOWS.test(plain);
  return isSafe ? plain : `${plain}~${hashText(text).toString(36)}`;
}

/** Runs a piece of file work, with its failure put as a player should hear it. */
export function saving<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SaveError) throw error;
    throw new SaveError(error instanceof FileError ? error.message : `Cannot use the save folder: ${reasonOf(error)}.`);
  }
}

export const dataFolder = (): string => envPaths('plankwalk', { suffix: '' }).data;

/** One story's saves, in the user's data folder. */
export class SaveFolder implements SaveStore {
  private readonly folder: string;

  constructor(storyId: string, data = dataFolder()) {
    this.folder = join(data, 'saves', fileNameFor(storyId));
  }

  describe(key: string): string {
    if (key === AUTOSAVE) return join(this.folder, 'autosave.json');
    return join(this.folder, isEngineKey(key) ? `${key.slice(1)}.json` : `slot-${fileNameFor(key)}.json`);
  }

  read(key: string): string | undefined {
    const path = this.describe(key);
    return statOf(path) && saving(() => readText(path));
  }

  write(key: string, text: string): void {
    saving(() => writeText(this.describe(key), text));
  }

  remove(key: string): void {
    saving(() => rmSync(this.describe(key), { force: true }));
  }

  /** A file's name may hold only a likeness of the save's. Such a save has the file's name for its key. */
  list(): StoredSave[] {
    const files = statOf(this.folder) ? saving(() => readdirSync(this.folder)) : [];
    const stems = files.flatMap((file) => /^slot-(.*)\.json$/.exec(file)?.[1] ?? []);
    const likenessOf = (stem: string): string => stem.replace(/~\w+$/, '');
    const named = stems.map((stem) => {
      const key = fileNameFor(stem) === stem ? stem : ` slot-${stem}`;
      const isUnique = stems.every((other) => other === stem || likenessOf(other) !== likenessOf(stem));
      return { key, name: isUnique ? likenessOf(stem) : stem, time: statOf(this.describe(key))?.mtimeMs };
    });
    const own = files.flatMap((file) => /^(?!slot-)(.*)\.json$/.exec(file)?.[1] ?? []);
    return [...own.map((stem) => ({ key: stem === 'autosave' ? AUTOSAVE : ` ${stem}`, name: undefined })), ...named];
  }

  /** A file for each, so that two games at once cannot lose each other's. */
  addFind(name: string): void {
    saving(() => writeText(join(this.folder, 'endings', fileNameFor(name)), `${name}\n`));
  }

  finds(): string[] {
    const folder = join(this.folder, 'endings');
    const files = statOf(folder) ? saving(() => readdirSync(folder)) : [];
    return files
      .filter((file) => !file.startsWith('.'))
      .map((file) => saving(() => readText(join(folder, file))).slice(0, -1));
  }
}

/** The saves of a story on this disk. */
export function savesOnDisk(story: CompiledStory): SaveStore {
  return storeOf(story, { home: homeOf(story), isVacant: (home) => !statOf(home), open: (key) => new SaveFolder(key) });
}

export const homeOf = (story: CompiledStory): string => realpathSync.native(story.file);
