import { readFileSync, realpathSync } from 'node:fs';
import { limits } from '../base/limits.js';
import { asOnDisk, statOf } from '../files/disk.js';
import { findStory, isWalkthroughName, yamlFilesUnder } from '../files/find.js';
import { includesOf, looksLikeStory } from '../files/is-story.js';
import { languageOf, mainFileIn } from '../files/story-folder.js';
import { Outline } from '../outline/outline.js';
import { type Host, UsageError } from './host.js';
import { noSuchStory, type OpenedStory, openStory, type Trust } from './stories.js';

/** Bytes that are not UTF-8 are let through: such a story must still be found, to be reported. */
function outlineOf(path: string): Outline {
  const stats = statOf(path);
  const isReadable = stats?.isFile() && stats.size <= 4 * limits.storyBytes;
  return new Outline(path, isReadable ? readFileSync(path, 'utf8') : '', 'story');
}

function candidatesAt(path: string, host: Host): string[] {
  const main = statOf(path)?.isDirectory() ? mainFileIn(path) : undefined;
  if (main && languageOf(main)) return [main];
  const found = statOf(path)?.isDirectory()
    ? yamlFilesUnder(path).filter((file) => !isWalkthroughName(file) && looksLikeStory(outlineOf(file)))
    : [];
  if (found.length > 0) return found;
  const file = findStory(path, host.stories);
  if (file) return isWalkthroughName(file) ? [] : [file];
  if (statOf(path))
    throw new UsageError(
      `No story was found under ${path}. A story is a YAML file with a "title" and "scenes". Name an .ink file outright.`,
    );
  throw noSuchStory(path, host);
}

/** The stories at these paths, leaving out the files that another story includes. */
export function storyFilesAt(paths: readonly string[], host: Host): string[] {
  const files = new Map(
    paths.flatMap((path) => candidatesAt(asOnDisk(path), host)).map((file) => [realpathSync(file), file]),
  );
  if (files.size === 0) throw new UsageError('No story was found, only walkthroughs. Run those with "plankwalk test".');
  const partsOf = ([real, file]: [string, string]): string[] =>
    (languageOf(file) ? [] : includesOf(outlineOf(file)))
      .map(asOnDisk)
      .flatMap((path) => (statOf(path) ? realpathSync(path) : []))
      .filter((part) => part !== real);
  const parts = new Set(files.size > 1 ? [...files].flatMap(partsOf) : []);
  const stories = [...files].filter(([real]) => !parts.has(real));
  return (stories.length > 0 ? stories : [...files]).map(([, file]) => file);
}

/** Opens them one at a time. */
export async function* storiesAt(paths: readonly string[], host: Host, options: Trust): AsyncGenerator<OpenedStory> {
  for (const file of storyFilesAt(paths, host)) yield await openStory(file, host, options);
}
