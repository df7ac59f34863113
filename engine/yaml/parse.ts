import { Composer, type CST, type Document, type ErrorCode, Lexer, Parser } from 'yaml';
import { limits } from '../base/limits.js';
import { Fault } from '../base/problem.js';
import type { SourceFile } from '../base/source.js';
import { grouped } from '../base/wording.js';

export interface SyntaxSlip {
  readonly code: ErrorCode;
  readonly offset: number;
}

export interface Parsed {
  readonly documents: Document.Parsed[];
  readonly slips: SyntaxSlip[];
}

const MOST_SLIPS = 2000;

/** Feeds the parser a token at a time, so that a file past a limit is refused before it fills memory or the stack. */
function tokenise(file: SourceFile): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const refuse = (message: string): never => {
    throw new Fault('limit', message, { file, start: parser.offset - 1, end: parser.offset });
  };
  let count = 0;
  for (const lexeme of new Lexer().lex(file.text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > limits.yamlDepth) {
      refuse(
        `This nests more than the limit of ${limits.yamlDepth} levels deep.\nMove the inner part to a scene of its own.`,
      );
    }
    if (++count > limits.yamlTokens) {
      refuse(
        `This file has more than the limit of ${grouped(limits.yamlTokens)} YAML tokens.\nSplit it with "include".`,
      );
    }
  }
  return [...tokens, ...parser.end()];
}

export function parseYaml(file: SourceFile): Parsed {
  const slips: SyntaxSlip[] = [];
  // The library's own check for duplicate keys is quadratic; the tree walk does it instead.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, merge: false, resolveKnownTags: false });
  // Its own handler builds an Error for every slip, which a large file of junk turns into gigabytes.
  Object.assign(composer, {
    onError(source: number | number[] | { offset: number }, code: ErrorCode, _message: string, isWarning?: boolean) {
      if (isWarning || slips.length >= MOST_SLIPS) return;
      const offset = typeof source === 'number' ? source : Array.isArray(source) ? (source[0] ?? 0) : source.offset;
      slips.push({ code, offset });
    },
  });
  const documents: Document.Parsed[] = [];
  for (const token of tokenise(file)) {
    if (slips.length >= MOST_SLIPS || documents.length >= MOST_SLIPS) break;
    if (token.type === 'error') slips.push({ code: 'UNEXPECTED_TOKEN', offset: token.offset });
    else documents.push(...composer.next(token));
  }
  documents.push(...composer.end());
  for (const { code, pos } of documents.flatMap((document) => document.errors)) slips.push({ code, offset: pos[0] });
  return { documents, slips: slips.sort((a, b) => a.offset - b.offset) };
}
