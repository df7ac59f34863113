// Runs the lexer over code that need not parse, as it stands while it is being typed.
import { type Lexeme, lexemeAt, openingAfter } from './lexer.js';

export interface Scanned extends Omit<Lexeme, 'type'> {
  /** `brace` is the `${` or `}` around an expression in text. */
  readonly type: Exclude<Lexeme['type'], 'end'> | 'brace';
  /** The call whose brackets it stands directly in, with the argument's position and the first word in them. */
  readonly call: Readonly<OpenCall> | undefined;
}

export interface OpenCall {
  readonly callee: Scanned | undefined;
  argument: number;
  first: string | undefined;
}

/** Says of an argument that it is a bare name, and no expression. */
type TakesName = (call: Readonly<OpenCall>) => boolean;

/** The lexemes from an offset to the end or to a `}`. */
export function scanExpression(text: string, takesName: TakesName = () => false, from = 0): Scanned[] {
  const scanned: Scanned[] = [];
  const calls: OpenCall[] = [];
  for (let offset = from; ; ) {
    const call = calls.at(-1);
    const { type, text: written, start } = lexemeAt(text, offset, call && takesName(call));
    if (type === 'end') return scanned;
    offset = start + written.length;
    const before = scanned.at(-1);
    scanned.push({ type: written === '}' ? 'brace' : type, text: written, start, call: call && { ...call } });
    if (written === '}') return scanned;
    if (type === 'word' && call) call.first ??= written;
    if (written === '(')
      calls.push({ callee: before?.type === 'word' ? before : undefined, argument: 0, first: undefined });
    else if (written === ')') calls.pop();
    else if (written === ';') calls.length = 0;
    else if (written === ',' && call) call.argument++;
  }
}

/** The lexemes of each `${ }` in a text. One that is not closed yet ends with its line. */
export function scanTemplate(text: string, takesName?: TakesName): Scanned[][] {
  const parts: Scanned[][] = [];
  for (let open = openingAfter(text, 0); open >= 0; ) {
    let lexemes = scanExpression(text, takesName, open + 2);
    const next = lexemes.find((lexeme) => lexeme.text === '$');
    if (next || lexemes.at(-1)?.type !== 'brace') {
      const lineEnd = `${text}\n`.indexOf('\n', open);
      lexemes = scanExpression(text.slice(0, Math.min(lineEnd, next?.start ?? lineEnd)), takesName, open + 2);
    }
    parts.push([{ type: 'brace', text: '${', start: open, call: undefined }, ...lexemes]);
    const last = lexemes.at(-1);
    open = openingAfter(text, last ? last.start + last.text.length : open + 2);
  }
  return parts;
}
