import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { hashText } from '../runtime/dice.js';
import { SaveError } from '../saves/parse.js';
import { AUTOSAVE, type SaveStore } from '../saves/store.js';
import { FileError, readText, reasonOf, statOf } from './disk.js';
import { writeText } from './write.js';

const LONGEST_NAME = 40;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** One file name for each text, with no way out of its folder, on file systems that ignore case too. */
function fileNameFor(text: string): string {
  const plain = [
    ...text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M}_ -]+/gu, '-')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('');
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

/** One story's saves, in the user's data folder. */
export class SaveFolder implements SaveStore {
  private readonly folder: string;

  constructor(
    storyId: string,
    private readonly endings: readonly string[],
    dataFolder = envPaths('plankwalk', { suffix: '' }).data,
  ) {
    this.folder = join(dataFolder, 'saves', fileNameFor(storyId));
  }

  describe(slot: string): string {
    return join(this.folder, slot === AUTOSAVE ? 'autosave.json' : `slot-${fileNameFor(slot)}.json`);
  }

  read(slot: string): string | undefined {
    const path = this.describe(slot);
    return statOf(path) && saving(() => readText(path));
  }

  write(slot: string, text: string): void {
    saving(() => writeText(this.describe(slot), text));
  }

  remove(slot: string): void {
    saving(() => rmSync(this.describe(slot), { force: true }));
  }

  slots(): string[] {
    const names = statOf(this.folder) ? saving(() => readdirSync(this.folder)) : [];
    return names.flatMap((name) => /^slot-(.*?)(?:~\w+)?\.json$/.exec(name)?.[1] ?? []);
  }

  /** A file for each ending, so that two games at once cannot lose each other's. */
  recordEnding(scene: string): string[] {
    const pathOf = (ending: string): string => join(this.folder, 'endings', fileNameFor(ending));
    saving(() => writeText(pathOf(scene), `${scene}\n`));
    return this.endings.filter((ending) => statOf(pathOf(ending)));
  }
}
