import { counted, grouped, oneLine, printable } from '../../base/wording.js';
import { countWords } from '../../prose/count.js';
import type { ProseLine } from '../../prose/prose.js';
import type { TypicalPlay } from '../../prose/typical.js';
import { jsonText } from './json.js';

export interface FileProse {
  readonly file: string;
  readonly lines: readonly ProseLine[];
  readonly words: number;
}

const totalOf = (files: readonly FileProse[]): number => files.reduce((sum, { words }) => sum + words, 0);

/** The most talkative first. */
function bySpeaker(files: readonly FileProse[]): { speaker: string; words: number }[] {
  const counts = new Map<string, number>();
  for (const { speaker, text } of files.flatMap(({ lines }) => lines))
    if (speaker !== undefined) counts.set(speaker, (counts.get(speaker) ?? 0) + countWords(text));
  return [...counts].map(([speaker, words]) => ({ speaker, words })).sort((a, b) => b.words - a.words);
}

function typicalText({ plays, finished, words }: TypicalPlay): string {
  const tried = counted(plays, 'random play');
  if (!words) return `None of ${tried} reached an ending, so there is no typical play to count.`;
  const basis = finished === plays ? tried : `the ${grouped(finished)} that reached an ending, of ${tried}`;
  const spread = `Eight in ten read ${grouped(words.low)} to ${grouped(words.high)}.`;
  return `A typical play reads ${counted(words.median, 'word')}: the median of ${basis}. ${spread}`;
}

export function prettyWords(files: readonly FileProse[], typical: TypicalPlay): string {
  const total = totalOf(files);
  const row = (words: number, name: string): string => `${grouped(words).padStart(grouped(total).length)}  ${name}`;
  const rows = files.map(({ file, words }) => row(words, oneLine(file)));
  const spoken = bySpeaker(files).map(({ speaker, words }) => row(words, `spoken by ${speaker}`));
  return printable(
    [
      ...rows,
      row(total, 'words in all'),
      '',
      ...(spoken.length > 0 ? [...spoken, ''] : []),
      typicalText(typical),
      '',
    ].join('\n'),
  );
}

export function jsonWords(files: readonly FileProse[], { plays, finished, words }: TypicalPlay): string {
  const counts = files.map(({ file, words: count }) => ({ file, words: count }));
  const speakers = bySpeaker(files);
  return jsonText({
    files: counts,
    words: totalOf(files),
    ...(speakers.length > 0 && { speakers }),
    play: { plays, finished, ...words },
  });
}

export function prettyProse(files: readonly FileProse[]): string {
  const rows = files.flatMap(({ file, lines }) => lines.map(({ line, text }) => `${oneLine(file)}:${line}: ${text}\n`));
  return printable(rows.join(''));
}

export function jsonProse(files: readonly FileProse[]): string {
  const prose = files.flatMap(({ file, lines }) => lines.map((line) => ({ file, ...line })));
  return jsonText({ prose });
}
