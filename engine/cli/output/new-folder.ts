// The folder that `new` or `import` starts a story in.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { listed } from '../../base/wording.js';
import { statOf } from '../../files/disk.js';
import { type Content, writeAllNew } from '../../files/write.js';
import { UsageError } from '../host.js';

export function assertNotFile(folder: string): void {
  if (statOf(folder)?.isDirectory() === false)
    throw new UsageError(`${folder} is a file. Name a folder for the story.`);
}

/** Writes all of the files, or none if one is there already. Gives the lines that tell of it. */
export function fillFolder(
  folder: string,
  named: readonly { readonly name: string; readonly text: Content }[],
): string[] {
  const files = named.map(({ name, text }) => ({ path: join(folder, name), text }));
  const present = files.map(({ path }) => path).filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (present.length > 0)
    throw new UsageError(`Nothing was written, since that would replace ${listed(present)}. Name another folder.`);
  writeAllNew(files);
  return ['Made:', ...files.map(({ path }) => `  ${path}`)];
}

/** For a command that the author is told to type next. */
export const asArgument = (folder: string): string => (/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`);
