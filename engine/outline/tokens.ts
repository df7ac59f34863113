import { canonical } from '../base/values.js';
import type { NameKind, NameSort } from '../expr/name-kinds.js';
import { type NamingCall, namingCallOf } from '../expr/naming-calls.js';
import { type OpenCall, type Scanned, scanExpression, scanTemplate } from '../expr/scan.js';
import { everyName } from '../expr/syntax.js';
import type { Meaning } from '../yaml/shape.js';
import type { KeyPath } from './key-path.js';
import type { Written } from './outline.js';

export interface Name {
  readonly kind: NameKind;
  readonly name: string;
  /** The set of a member, or the function of a parameter. */
  readonly owner?: string | undefined;
}

export interface Token {
  readonly type: Scanned['type'];
  readonly start: number;
  readonly end: number;
  readonly names?: Name;
  readonly declares?: boolean;
  readonly within: Written;
  /** The names that may stand here. Undefined in an expression, where any value may. */
  readonly admits?: readonly NameSort[] | undefined;
  readonly startsEffect?: boolean;
}

/** What the rest of the story says about how to read an expression. */
export interface CodeVocabulary {
  has(name: Name): boolean;
  isOwnFunction(name: string): boolean;
}

/** The same, for any scalar. */
export interface Vocabulary extends CodeVocabulary {
  isSet(name: string): boolean;
  optionIs(place: KeyPath): Meaning['is'];
}

export const keyOf = ({ kind, owner = '', name }: Name): string => `${kind} ${owner} ${name}`;

/** The name and the parameters in a key such as `bonus(stat)`. */
const signatureIn = (key: string): string[] => canonical(key).match(/[^\s(),]+/g) ?? [];

/** The name and the parameters of the function whose body this is, if it is one. */
export const signatureAround = ({ keyMeaning, key }: KeyPath): string[] =>
  keyMeaning.is === 'signature' ? signatureIn(key) : [];

/** A scalar's source with YAML's own signs blanked out, so that an offset in it is an offset in the source. */
function unquoted({ start, end }: Written, file: string): string {
  const source = file.slice(start, end);
  const [style] = source;
  if (style === '|' || style === '>') return source.replace(/.*/, (header) => ' '.repeat(header.length));
  if (style !== '"' && style !== "'") return source;
  const signs = style === '"' ? /\\(?:x..|u....|U.{8}|[\s\S])|"/g : /''|'/g;
  return ` ${source.slice(1).replace(signs, (sign) => (/^.["']$/.test(sign) ? ` ${sign[1]}` : ' '.repeat(sign.length)))}`;
}

class CodeReader {
  constructor(
    /** Of the function whose body this is, if it is one. */
    private readonly signature: readonly string[],
    private readonly text: string,
    private readonly isEffects: boolean,
    private readonly vocabulary: CodeVocabulary,
  ) {}

  private startsEffect({ start }: Scanned): boolean {
    return this.isEffects && /(?:^|;)\s*$/.test(this.text.slice(0, start));
  }

  private namingCall(callee: Scanned | undefined): NamingCall | undefined {
    if (!callee) return undefined;
    return namingCallOf(callee.text, this.startsEffect(callee), (name) => this.vocabulary.isOwnFunction(name));
  }

  readonly takesName = (call: Readonly<OpenCall>): boolean => this.namingCall(call.callee) !== undefined;

  /** What may stand as this argument, with first what the rest of the call makes it. */
  private admitted({ call }: Scanned, next: Scanned | undefined): NameSort[] {
    const { takes, orTakes } = this.namingCall(call?.callee) ?? {};
    if (!call || !takes) return [];
    const forms = orTakes && next?.text === ',' ? [orTakes] : [takes, orTakes];
    return forms.flatMap((form) => form?.[call.argument] ?? []);
  }

  private nameOf(lexeme: Scanned, next: Scanned | undefined, sort: NameSort | undefined): Name | undefined {
    const name = canonical(lexeme.text);
    if (sort) {
      const { kind, keywords } = sort;
      if (kind === 'member') return { kind, name, owner: canonical(lexeme.call?.first ?? '') };
      return keywords?.includes(name) && !this.vocabulary.has({ kind, name }) ? undefined : { kind, name };
    }
    if (next?.text === '(') return { kind: 'function', name, ...(this.namingCall(lexeme) && { owner: 'built in' }) };
    const [owner, ...parameters] = this.signature;
    return parameters.includes(name) ? { kind: 'parameter', name, owner } : { kind: 'variable', name };
  }

  tokens(lexemes: readonly Scanned[]): Omit<Token, 'within'>[] {
    return lexemes.map((lexeme, index) => {
      const { type, text } = lexeme;
      const span = { start: lexeme.start, end: lexeme.start + text.length };
      if (type !== 'word') return { type, ...span };
      const sorts = this.admitted(lexeme, lexemes[index + 1]);
      const names = this.nameOf(lexeme, lexemes[index + 1], sorts[0]);
      if (!names) return { type: 'keyword', ...span };
      return { type, ...span, names, admits: sorts[0] && sorts, startsEffect: this.startsEffect(lexeme) };
    });
  }
}

/** A scalar that is one name from end to end. */
export function wholeName(within: Written, source: string, kind: NameKind, declares = false): Token[] {
  const text = unquoted(within, source);
  const start = within.start + text.length - text.trimStart().length;
  const name = canonical(within.text.trim());
  const names = { kind, name, owner: kind === 'member' ? within.place.owner : undefined };
  return name === '' ? [] : [{ type: 'word', start, end: start + text.trim().length, names, declares, within }];
}

/** The names that a scalar declares. `source` is the text of its file. */
export function declarationsIn(within: Written, source: string): Token[] {
  const { meaning } = within;
  if (meaning.is === 'declaration') return wholeName(within, source, meaning.kind, true);
  if (meaning.is !== 'signature') return [];
  const words = scanExpression(unquoted(within, source));
  const [owner] = signatureIn(within.text);
  return words
    .filter(({ type }) => type === 'word')
    .map(({ text, start }, index) => ({
      type: 'word',
      start: within.start + start,
      end: within.start + start + text.length,
      names: { name: canonical(text), ...(index === 0 ? { kind: 'function' } : { kind: 'parameter', owner }) },
      declares: true,
      within,
    }));
}

function membersIn(within: Written, source: string, vocabulary: Vocabulary): Token[] {
  const { owner } = within.place;
  if (!vocabulary.isSet(owner)) return [];
  const text = unquoted(within, source);
  return [...text.matchAll(everyName('loose'))].map(({ 0: word, index }) => ({
    type: 'word',
    start: within.start + index,
    end: within.start + index + word.length,
    names: { kind: 'member', name: canonical(word), owner },
    within,
  }));
}

/** The names in a scalar, and every other token of its expressions. */
export function tokensIn(within: Written, source: string, vocabulary: Vocabulary): Token[] {
  const { meaning } = within;
  if (meaning.kind && meaning.is !== 'declaration')
    return wholeName(within, source, meaning.kind).map((token) => ({ ...token, admits: [meaning] }));
  if (meaning.is === 'start') return membersIn(within, source, vocabulary);
  let is = meaning.is === 'option' ? vocabulary.optionIs(within.place) : meaning.is;
  // A colon in prose makes a key of it, and a misspelt key may have been meant as text.
  if (is === 'other' && !within.place.shape) is = 'template';
  if (is !== 'expression' && is !== 'effects' && is !== 'template') return declarationsIn(within, source);
  if (is === 'template' && !within.text.includes('${')) return [];
  const text = unquoted(within, source);
  const reader = new CodeReader(signatureAround(within.place), text, is === 'effects', vocabulary);
  return reader
    .tokens(is === 'template' ? scanTemplate(text, reader.takesName).flat() : scanExpression(text, reader.takesName))
    .map((token) => ({ ...token, start: within.start + token.start, end: within.start + token.end, within }));
}

/** A text with each name inside its `${ }` replaced by what `rename` gives for it, if anything. */
export function withNames(
  text: string,
  vocabulary: CodeVocabulary,
  rename: (name: Name) => string | undefined,
): string {
  const reader = new CodeReader([], text, false, vocabulary);
  return reader.tokens(scanTemplate(text, reader.takesName).flat()).reduceRight((whole, { names, start, end }) => {
    const now = names && rename(names);
    return now === undefined ? whole : whole.slice(0, start) + now + whole.slice(end);
  }, text);
}
