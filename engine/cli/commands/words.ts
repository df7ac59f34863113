import { dirname, join } from 'node:path';
import { appendTo } from '../../base/maps.js';
import { oneLine } from '../../base/wording.js';
import type { StoryFolder } from '../../files/story-folder.js';
import { Outline } from '../../outline/outline.js';
import { countWords } from '../../prose/count.js';
import { type ProseLine, proseOf, withoutCode } from '../../prose/prose.js';
import { typicalPlay } from '../../prose/typical.js';
import type { Host, Status } from '../host.js';
import { type FileProse, jsonProse, jsonWords, prettyProse, prettyWords } from '../reports/words.js';
import { openPlayable, type Trust } from '../stories.js';

interface WordsOptions extends Trust {
  readonly format: string;
  readonly prose?: boolean;
  readonly seed?: number;
}

function counting(file: string, lines: ProseLine[]): FileProse {
  return { file, lines, words: lines.reduce((sum, { text }) => sum + countWords(text), 0) };
}

async function proseIn(folder: StoryFolder): Promise<FileProse[]> {
  if (!folder.language)
    return [
      new Outline(folder.name, folder.mainText, 'story'),
      ...[...folder.included].map(([name, text]) => new Outline(join(dirname(folder.name), name), text, 'part')),
    ].map((outline) => counting(outline.file.name, proseOf(outline)));
  const files = new Map<string, ProseLine[]>();
  for (const { at, text } of await (await import('../../import/load.js')).templatesOf(folder, folder.language))
    appendTo(files, at.file.name, { line: at.file.lineAt(at.start), text: oneLine(withoutCode(text)) });
  return [...files].map(([file, lines]) =>
    counting(
      file,
      lines.sort((a, b) => a.line - b.line),
    ),
  );
}

export async function words(path: string, options: WordsOptions, host: Host): Promise<Status> {
  const opened = await openPlayable(path, host, options);
  if (!opened) return 1;
  const { story, folder } = opened;
  const files = await proseIn(folder);
  const isJson = options.format === 'json';
  if (options.prose) process.stdout.write((isJson ? jsonProse : prettyProse)(files));
  else process.stdout.write((isJson ? jsonWords : prettyWords)(files, typicalPlay(story, options.seed ?? 0)));
  return 0;
}
