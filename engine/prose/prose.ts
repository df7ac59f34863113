import { oneLine } from '../base/wording.js';
import { unescaped } from '../expr/lexer.js';
import { type Scanned, scanTemplate } from '../expr/scan.js';
import type { KeyPath } from '../outline/key-path.js';
import type { Outline, Written } from '../outline/outline.js';

export interface ProseLine {
  readonly line: number;
  readonly text: string;
  /** Whose line it is, by their key in the cast. */
  readonly speaker?: string;
}

/** Stands for a value that is filled in. */
const FILLED = '…';

const isComparison = (lexeme: Scanned | undefined): boolean => lexeme?.text === '==' || lexeme?.text === '!=';

/** The quoted texts that a `${ }` may show. Those that it only compares or searches for are no prose. */
function shownBy(lexemes: readonly Scanned[]): string {
  const texts = lexemes.filter(
    ({ type, text, call }, index) =>
      type === 'string' &&
      text.length > 2 &&
      !isComparison(lexemes[index - 1]) &&
      !isComparison(lexemes[index + 1]) &&
      !['contains', 'find', 'len'].includes(call?.callee?.text ?? ''),
  );
  return texts.length > 0 ? `[${texts.map(({ text }) => text.slice(1, -1)).join(' | ')}]` : FILLED;
}

/** A template's words, with what it fills in as `…` or as the texts that it may show. */
export function withoutCode(text: string): string {
  let prose = '';
  let done = 0;
  for (const lexemes of scanTemplate(text)) {
    const [first, last] = [lexemes[0], lexemes.at(-1)];
    if (!first || !last) continue;
    const end = last.start + last.text.length;
    // The line breaks stay, so that later lines keep their numbers.
    const breaks = text.slice(first.start, end).replace(/[^\n]/g, '');
    prose += text.slice(done, first.start) + oneLine(shownBy(lexemes)) + breaks;
    done = end;
  }
  return unescaped(prose + text.slice(done));
}

/** A value with a line break wherever its source has one, though YAML folds them into spaces. */
function asLaidOut({ text, start, end }: Written, source: string): string {
  const lines = source.slice(start, end).split('\n');
  const [style] = source.slice(start, start + 1);
  if (lines.length === 1) return text.replaceAll('\n', ' ');
  if (style === '|' || style === '>') return ['', ...lines.slice(1)].join('\n');
  if (style === "'") return lines.join('\n').slice(1, -1).replaceAll("''", "'");
  if (style !== '"') return lines.join('\n');
  const decoded = (_escape: string, code: string): string =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : code.replace(/^\w$/, ' ');
  return lines
    .join('\n')
    .slice(1, -1)
    .replace(/\\(x..|u....|U.{8}|[\s\S])/g, decoded);
}

function speakerAt(place: KeyPath | undefined): string | undefined {
  return (
    place && (place.keyMeaning.kind === 'speaker' && place.keyMeaning.is === 'name' ? place.key : speakerAt(place.up))
  );
}

/** What a file has for the player to read, line by line. A text that aliases repeat is there once. */
export function proseOf({ written, file }: Outline): ProseLine[] {
  const seen = new Set<number>();
  const lines = written.flatMap((scalar) => {
    const { is } = scalar.meaning;
    const isFlag = scalar.place.shape?.isKeyword(scalar.text);
    if ((is !== 'template' && is !== 'prose') || isFlag || seen.has(scalar.start)) return [];
    seen.add(scalar.start);
    let text = asLaidOut(scalar, file.text);
    if (is === 'template') text = withoutCode(text);
    else if (scalar.place.trail.startsWith('words.')) text = text.replace(/\{\w+\}/g, FILLED);
    const [first, speaker] = [file.lineAt(scalar.start), speakerAt(scalar.place)];
    return text
      .split('\n')
      .map((part, index) => ({ line: first + index, text: oneLine(part), ...(speaker && { speaker }) }));
  });
  return lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text)).sort((a, b) => a.line - b.line);
}
