// The protocol counts lines and UTF-16 units from 0. Neither changes when CRLF is read as one character.
import type { Position, Range } from 'vscode-languageserver';
import type { Outline } from '../outline/outline.js';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A file of any kind. */
type Text = Pick<Outline, 'file' | 'margin'>;

export interface Edit extends Span {
  readonly outline: Text;
  readonly newText: string;
}

export function offsetAt({ file, margin }: Outline, { line, character }: Position): number {
  const column = line === 0 ? Math.max(0, character - margin) : character;
  return file.lineStart(line + 1) + Math.min(column, file.lineText(line + 1).length);
}

export function positionAt({ file, margin }: Text, offset: number): Position {
  const line = file.lineAt(offset);
  return { line: line - 1, character: offset - file.lineStart(line) + (line === 1 ? margin : 0) };
}

export function rangeIn(outline: Text, { start, end }: Span): Range {
  return { start: positionAt(outline, start), end: positionAt(outline, end) };
}

/** A key with its value, or a value alone, without the blank lines and comments that follow. */
export function extentOf({ file }: Outline, { start, end, valueEnd }: Span & { valueEnd: number }): Span {
  const lines = file.text.slice(start, valueEnd).split('\n');
  const kept = lines.slice(0, lines.findLastIndex((line) => !/^\s*(?:#|$)/.test(line)) + 1);
  return { start, end: Math.max(end, start + kept.join('\n').trimEnd().length) };
}
