// The words and signs of expressions, and where expressions stand in a text. The parser and the editor both read these.
import { KEYWORDS, nameAt } from './syntax.js';

export interface Lexeme {
  /** Whatever is none of the others is a sign, such as a quotation mark that never closes. */
  readonly type: 'word' | 'keyword' | 'number' | 'string' | 'sign' | 'end';
  /** As written, so a string has its quotes. */
  readonly text: string;
  readonly start: number;
}

const SPACE = /\s*/y;
const NUMBER = /(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?/y;
const STRING = /"[^"]*"|'[^']*'/y;
/** Those of other languages too, so that advice can name them whole. */
const SIGN = /[=!<>+*/%-]=|&&|\|\||\+\+|<>|=>|\S/uy;

function match(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : undefined;
}

/** The next lexeme from an offset. Where a bare name is expected, a word may hold `-` and `.`, and be any word. */
export function lexemeAt(text: string, offset: number, isNameExpected = false): Lexeme {
  const start = offset + (match(SPACE, text, offset)?.length ?? 0);
  if (start >= text.length) return { type: 'end', text: '', start };
  const word = nameAt(isNameExpected ? 'loose' : 'variable', text, start);
  if (word) return { type: !isNameExpected && KEYWORDS.includes(word) ? 'keyword' : 'word', text: word, start };
  const number = match(NUMBER, text, start);
  if (number) return { type: 'number', text: number, start };
  const string = match(STRING, text, start);
  return string
    ? { type: 'string', text: string, start }
    : { type: 'sign', text: match(SIGN, text, start) ?? '', start };
}

/** The offset of the next `${` that opens an expression, or -1. */
export function openingAfter(text: string, offset: number): number {
  let open = text.indexOf('${', offset);
  while (open > offset && text[open - 1] === '$') open = text.indexOf('${', open + 2);
  return open;
}

/** The text between two expressions, as it is shown. */
export const unescaped = (text: string): string => text.replaceAll('$${', () => '${');
