// Which files are stories and walkthroughs, and which belong together. Commands and editors must agree on it.

import { readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { asOnDisk, entriesOf, foldersUpFrom, statOf } from './disk.js';
import { mainFileIn, storyFileIn } from './story-folder.js';

/** A story that goes by its name alone, from any folder. */
export interface NamedStory {
  readonly name: string;
  readonly file: string;
}

export const isYamlName = (path: string): boolean => /\.ya?ml$/i.test(path);
export const isWalkthroughName = (path: string): boolean => /\.test\.ya?ml$/i.test(path);
/** Tells a walkthrough that has some other name. */
export const hasSteps = (text: string): boolean => /^steps:/m.test(text);
export const isMainName = (path: string): boolean => /^story\.ya?ml$/.test(basename(path));

/** A file, a folder that holds story.yaml or startup.txt, or a bundled story's name. */
export function findStory(written: string, bundled: readonly NamedStory[], name = written): string | undefined {
  const path = asOnDisk(written);
  const stats = statOf(path);
  if (stats && !stats.isDirectory()) return path;
  return (stats && mainFileIn(path)) ?? bundled.find((story) => story.name === name)?.file;
}

/** The story that a walkthrough's file names; else the one named like it, or the nearest story.yaml at or above it. */
export function storyOf(file: string, named: string | undefined, bundled: readonly NamedStory[]): string | undefined {
  if (named !== undefined) return findStory(isAbsolute(named) ? named : join(dirname(file), named), bundled, named);
  const namesake = file.replace(/\.test(\.ya?ml)$/i, '$1');
  if (namesake !== file && statOf(namesake)) return namesake;
  return [...foldersUpFrom(dirname(file))].map(storyFileIn).find(Boolean);
}

/** The reverse of `storyOf`: how a walkthrough written at `path` names its story. */
export function storyReference(
  storyFile: string,
  path: string,
  { stories }: { stories: readonly NamedStory[] },
): string {
  const name = stories.find(({ file }) => file === storyFile)?.name;
  return name ?? relative(resolve(dirname(path)), resolve(storyFile)).replaceAll(sep, '/');
}

interface Search {
  readonly isDeep?: boolean;
  readonly isLenient?: boolean;
}

/**
 * The wanted files in and under a folder. Hidden folders, node_modules and links to folders are passed over. A folder that
 * cannot be listed is an error, unless the search `isLenient`.
 */
export function filesUnder(
  folder: string,
  isWanted: (path: string) => boolean,
  { isDeep = true, isLenient = false }: Search = {},
): string[] {
  const entries = isLenient ? entriesOf(folder) : readdirSync(folder, { withFileTypes: true });
  return entries
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return isDeep ? filesUnder(path, isWanted, { isLenient }) : [];
      return isWanted(path) ? [path] : [];
    });
}

export const yamlFilesUnder = (folder: string, search?: Search): string[] =>
  filesUnder(folder, (path) => isYamlName(path) && statOf(path)?.isFile() === true, search);
