import { printable } from '../base/wording.js';
import { isSameFile } from '../files/disk.js';
import type { StoryFolder } from '../files/story-folder.js';
import { writeText } from '../files/write.js';
import { UsageError } from './host.js';

/** Refuses a path that leads to one of the story's own files, under whatever name. */
export function assertNotOwn(path: string, flag: string, story: StoryFolder): void {
  if (![...story.paths].some((own) => isSameFile(own, path))) return;
  throw new UsageError(`${path} is part of the story, so it is left as it is. Give ${flag} another file.`);
}

/** Writes what --out names. */
export function writeOutput(path: string, text: string, story: StoryFolder): void {
  assertNotOwn(path, '--out', story);
  writeText(path, text);
  process.stderr.write(`Wrote ${printable(path)}\n`);
}
