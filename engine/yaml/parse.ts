import { Composer, type CST, type Document, type ErrorCode, Lexer, Parser } from 'yaml';
import { limits } from '../base/limits.js';
import { Fault } from '../base/problem.js';
import type { SourceFile } from '../base/source.js';
import { grouped } from '../base/wording.js';
import { EarlyEntries } from './early-entries.js';

export interface SyntaxSlip {
  readonly code: ErrorCode;
  readonly offset: number;
}

export interface Parsed {
  readonly documents: Document.Parsed[];
  readonly slips: SyntaxSlip[];
}

const MOST_SLIPS = 2000;

function composerFor(slips: SyntaxSlip[]): Composer {
  // The library's own check for duplicate keys is quadratic; the tree walk does it instead.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, merge: false, resolveKnownTags: false });
  // Its own handler builds an Error for every slip, which a large file of junk turns into gigabytes.
  return Object.assign(composer, {
    onError(source: number | number[] | { offset: number }, code: ErrorCode, _message: string, isWarning?: boolean) {
      if (isWarning || slips.length >= MOST_SLIPS) return;
      const offset = typeof source === 'number' ? source : Array.isArray(source) ? (source[0] ?? 0) : source.offset;
      slips.push({ code, offset });
    },
  });
}

function startsListEntry(lexeme: string, { stack }: Parser): boolean {
  if (lexeme !== ',') return lexeme === '-';
  const open = stack.at(-1);
  return open?.type === 'flow-collection' && open.start.source === '[';
}

/** Feeds the parser a token at a time, so that a file past a limit is refused before it fills memory or the stack. */
function tokenise(file: SourceFile, early: EarlyEntries): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const refuse = (message: string): never => {
    throw new Fault('limit', message, { file, start: parser.offset - 1, end: parser.offset });
  };
  let count = 0;
  let entries = 0;
  for (const lexeme of new Lexer().lex(file.text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (lexeme === '\n') early.takeFrom(parser);
    if (parser.stack.length > limits.yamlDepth) {
      refuse(
        `This nests more than the limit of ${limits.yamlDepth} levels deep.\nMove the inner part to a scene of its own.`,
      );
    }
    if (startsListEntry(lexeme, parser) && ++entries > limits.listEntries) {
      refuse(
        `This file has more than the limit of ${grouped(limits.listEntries)} list entries.\nSplit it with "include".`,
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
  const composer = composerFor(slips);
  const early = new EarlyEntries(composerFor(slips));
  const documents: Document.Parsed[] = [];
  for (const token of tokenise(file, early)) {
    if (slips.length >= MOST_SLIPS || documents.length >= MOST_SLIPS) break;
    if (token.type === 'error') slips.push({ code: 'UNEXPECTED_TOKEN', offset: token.offset });
    else documents.push(...composer.next(token));
  }
  documents.push(...composer.end());
  for (const document of documents) early.giveBackTo(document);
  for (const { code, pos } of documents.flatMap((document) => document.errors)) slips.push({ code, offset: pos[0] });
  return { documents, slips: slips.sort((a, b) => a.offset - b.offset) };
}
