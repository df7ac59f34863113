import type { Location, Notation, Snippet } from '../base/source.js';

const ESCAPE = /^\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\s\S])/;

/** Whether an escape stands for white space or, at the end of a line, for nothing. */
function isBlankEscape(written: string): boolean {
  if (written.length === 2) return /[\snrtvf_LP]/.test(written.charAt(1));
  const point = Number.parseInt(written.slice(2), 16);
  return point <= 0xffff && /\s/.test(String.fromCharCode(point));
}

/** Where a stretch of a scalar's value stands in the file, past quotes, escapes, indentation and folding. */
function locate({ text, at }: Snippet, from: number, to: number): Location {
  const written = at.file.text.slice(at.start, at.end);
  const style = written.charAt(0);
  let cursor = 0;
  if (style === '|' || style === '>') cursor = written.indexOf('\n') + 1;
  else if (style === '"' || style === "'") cursor = 1;
  const escapeHere = (): string | undefined =>
    style === '"' ? ESCAPE.exec(written.slice(cursor, cursor + 10))?.[0] : undefined;
  const blankHere = (): number => {
    const escaped = escapeHere();
    return escaped && isBlankEscape(escaped) ? escaped.length : Number(/\s/.test(written.charAt(cursor)));
  };
  let start: number | undefined;
  // Folding changes white space, so only the other characters are matched up.
  for (let index = 0; index < Math.min(to, text.length); index++) {
    const character = text.charAt(index);
    const isBlank = /\s/.test(character);
    while (!isBlank && blankHere() > 0) cursor += blankHere();
    if (index === from) start = cursor;
    if (isBlank) continue;
    const escaped = escapeHere();
    cursor += escaped?.length ?? (style === "'" && character === "'" ? 2 : 1);
    // One long escape gives both halves of a character such as an emoji.
    if (escaped?.length === 10 && (text.codePointAt(index) ?? 0) > 0xffff) index++;
  }
  const place = (offset: number): number => at.start + Math.min(offset, written.length);
  return { file: at.file, start: place(start ?? cursor), end: place(cursor) };
}

export const YAML: Notation = { locate };
