import { realpathSync } from 'node:fs';
import { printable } from '../base/wording.js';
import { statOf } from '../files/disk.js';
import type { StoryFolder } from '../files/story-folder.js';
import { writeText } from '../files/write.js';
import { UsageError } from './host.js';

/** Writes what --out names, unless that is one of the story's own files. */
export function writeOutput(path: string, text: string, story: StoryFolder): void {
  if (statOf(path) && [...story.paths].some((own) => realpathSync(own) === realpathSync(path))) {
    throw new UsageError(`${path} is part of the story, so it is left as it is. Give --out another file.`);
  }
  writeText(path, text);
  process.stderr.write(`Wrote ${printable(path)}\n`);
}
