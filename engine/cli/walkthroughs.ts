import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { type Problem, problemAt } from '../base/problem.js';
import { quoted } from '../base/wording.js';
import { FileError, readText, statOf } from '../files/disk.js';
import { storyFileIn } from '../files/story-folder.js';
import { readWalkthrough, type Walkthrough } from '../walkthrough/read.js';
import type { Host } from './host.js';
import { findStory, isWalkthroughName, resolveStory, yamlFilesUnder } from './stories.js';

interface Test {
  readonly file: string;
  readonly walkthrough: Walkthrough | undefined;
  readonly storyFile: string | undefined;
  readonly problems: readonly Problem[];
}

/** The story that a walkthrough names; else the one named like it, or the nearest story.yaml at or above it. */
function storyOf(file: string, { story }: Walkthrough, host: Host): string | undefined {
  if (story) return findStory(isAbsolute(story.text) ? story.text : join(dirname(file), story.text), host, story.text);
  const namesake = file.replace(/\.test(\.ya?ml)$/i, '$1');
  if (namesake !== file && statOf(namesake)) return namesake;
  for (let folder = dirname(file); ; folder = join(folder, '..')) {
    const found = storyFileIn(folder);
    if (found || resolve(folder) === resolve(folder, '..')) return found;
  }
}

function readTest(file: string, host: Host): Test {
  const { walkthrough, problems } = readWalkthrough(file, readText(file));
  if (!walkthrough) return { file, walkthrough, storyFile: undefined, problems };
  const storyFile = storyOf(file, walkthrough, host);
  const { story, at } = walkthrough;
  const what = story ? `There is no story ${quoted(story.text)}.` : 'No story.yaml is in this folder or above it.';
  const missing = problemAt('unknown-name', story?.at ?? at, `${what}\nUnder "story", give its path from this file.`);
  return { file, walkthrough, storyFile, problems: storyFile ? [] : [missing] };
}

export function testsAt(path: string, host: Host): Test[] {
  const under = (folder: string): Test[] =>
    yamlFilesUnder(folder)
      .filter(isWalkthroughName)
      .map((file) => readTest(file, host));
  const stats = statOf(path);
  if (stats?.isDirectory()) return under(path);
  if (stats && (isWalkthroughName(path) || /^steps:/m.test(readText(path)))) return [readTest(path, host)];
  const story = resolveStory(path, host);
  return under(dirname(story)).filter(({ storyFile }) => !storyFile || realpathSync(storyFile) === realpathSync(story));
}

/** Those in the story's folder that are for it. A proof only takes them as hints, so a folder that cannot be read has none. */
export function walkthroughsFor(story: string, host: Host): Walkthrough[] {
  try {
    return testsAt(story, host).flatMap(({ walkthrough, storyFile }) => (storyFile && walkthrough) || []);
  } catch (error) {
    if (error instanceof FileError || (error instanceof Error && 'path' in error)) return [];
    throw error;
  }
}
