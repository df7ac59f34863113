import type { Location } from '../base/source.js';
import { clip } from '../base/wording.js';

const LONGEST_LINE_SHOWN = 400;

/** The text as a YAML scalar that means exactly those characters. */
export function inQuotes(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** A condition that starts with "!" was meant to start with "not"; anything else needs quotes. */
export function asMeant(text: string, isCode: boolean): string {
  if (!isCode || !text.startsWith('!')) return inQuotes(text);
  return text.replace(/!(?!=)\s*/g, 'not ');
}

export function writeInstead(lines: string): string {
  return ['Write it like this:', ...lines.split('\n').map((line) => clip(line.trimEnd(), LONGEST_LINE_SHOWN))].join(
    '\n',
  );
}

/** Advice that shows a line with one stretch of it replaced. */
export function writeReplacing({ file, start, end }: Location, replacement: string): string {
  const lineEnd = file.text.indexOf('\n', end);
  const before = file.text.slice(file.lineStart(file.lineAt(start)), start);
  return writeInstead(before + replacement + file.text.slice(end, lineEnd < 0 ? undefined : lineEnd));
}

/** A line's text without a `# comment like this` at its end. */
export function withoutComment(text: string): string {
  const comment = text.search(/\s#(?:\s|$)/);
  return (comment < 0 ? text : text.slice(0, comment)).trimEnd();
}
