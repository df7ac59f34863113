import { canonical } from '../base/values.js';
import { LOOSE_NAME } from '../expr/syntax.js';
import { type Call, type Lexeme, lexExpression, lexTemplate, unquoted } from './lexer.js';
import { type Meaning, meaningOf, type NameKind } from './meanings.js';
import type { Written } from './outline.js';
import type { Place } from './place.js';

export interface Name {
  readonly kind: NameKind;
  readonly name: string;
  /** The set of a member, or the function of a parameter. */
  readonly owner?: string | undefined;
}

export interface Token {
  readonly type: Lexeme['type'];
  readonly start: number;
  readonly end: number;
  readonly names?: Name;
  readonly declares?: boolean;
  readonly within: Written;
  /** Where it stands in an expression. */
  readonly call?: Readonly<Call> | undefined;
  readonly startsEffect?: boolean;
}

/** What the rest of the story says about how to read a scalar. */
export interface Vocabulary {
  has(name: Name): boolean;
  isOwnFunction(name: string): boolean;
  isSet(name: string): boolean;
  optionIs(place: Place): Meaning['is'];
}

/** The functions and effects whose arguments are bare names. */
export const NAME_TAKERS: ReadonlyMap<string, { readonly takes: readonly NameKind[]; readonly usage: string }> =
  new Map([
    ['has', { takes: ['item', 'member'], usage: 'has(item), has(set, member)' }],
    ['visits', { takes: ['scene'], usage: 'visits(scene)' }],
    ['chosen', { takes: ['choice'], usage: 'chosen(id)' }],
    ['in', { takes: ['scene'], usage: 'in(room)' }],
    ['at', { takes: ['item', 'scene'], usage: 'at(item, room)' }],
    ['count', { takes: ['variable'], usage: 'count(set)' }],
    ['list', { takes: ['variable'], usage: 'list(set)' }],
    ['give', { takes: ['item'], usage: 'give(item)' }],
    ['drop', { takes: ['item'], usage: 'drop(item)' }],
    ['put', { takes: ['item', 'scene'], usage: 'put(item, room)' }],
    ['add', { takes: ['variable', 'member'], usage: 'add(set, member)' }],
    ['remove', { takes: ['variable', 'member'], usage: 'remove(set, member)' }],
    ['achieve', { takes: ['achievement'], usage: 'achieve(id)' }],
  ]);

export const EFFECTS = ['give', 'drop', 'put', 'add', 'remove', 'achieve'];
export const ROOM_TAKERS = ['in', 'at', 'put'];

export const keyOf = ({ kind, owner = '', name }: Name): string => `${kind} ${owner} ${name}`;

/** The name and the parameters in a key such as `bonus(stat)`. */
export const signatureIn = (key: string): string[] => canonical(key).match(/[^\s(),]+/g) ?? [];

class CodeReader {
  constructor(
    private readonly within: Written,
    private readonly text: string,
    private readonly isEffects: boolean,
    private readonly vocabulary: Vocabulary,
  ) {}

  private startsEffect({ start }: Lexeme): boolean {
    return this.isEffects && /(?:^|;)\s*$/.test(this.text.slice(0, start));
  }

  /** Undefined unless the callee is built in and takes names. A story's own function hides a later built-in. */
  private namesTakenBy(callee: Lexeme | undefined): readonly NameKind[] | undefined {
    const taker = callee && NAME_TAKERS.get(callee.text);
    if (!callee || !taker) return undefined;
    if (EFFECTS.includes(callee.text)) return this.startsEffect(callee) ? taker.takes : undefined;
    const canHide = !['has', 'visits', 'chosen'].includes(callee.text);
    return canHide && this.vocabulary.isOwnFunction(callee.text) ? undefined : taker.takes;
  }

  readonly takesName = (call: Readonly<Call>): boolean => this.namesTakenBy(call.callee) !== undefined;

  private nameOf(lexeme: Lexeme, next: Lexeme | undefined): Name | undefined {
    const { call } = lexeme;
    const name = canonical(lexeme.text);
    const kind = call && this.namesTakenBy(call.callee)?.[call.argument];
    const callee = call?.callee?.text ?? '';
    if (kind === 'member') return { kind, name, owner: canonical(call?.first ?? '') };
    if (kind && callee === 'has' && next?.text === ',') return { kind: 'variable', name };
    if (kind === 'scene' && name === 'here' && ROOM_TAKERS.includes(callee) && !this.vocabulary.has({ kind, name }))
      return undefined;
    if (kind) return { kind, name };
    if (next?.text === '(') return { kind: 'function', name, ...(this.namesTakenBy(lexeme) && { owner: 'built in' }) };
    const { trail, key } = this.within.place;
    const [owner, ...parameters] = trail === 'functions.*' ? signatureIn(key) : [];
    return parameters.includes(name) ? { kind: 'parameter', name, owner } : { kind: 'variable', name };
  }

  tokens(lexemes: readonly Lexeme[]): Token[] {
    const { within } = this;
    return lexemes.map((lexeme, index) => {
      const { type, text, call } = lexeme;
      const span = { start: within.start + lexeme.start, end: within.start + lexeme.start + text.length, within, call };
      if (type !== 'word') return { type, ...span };
      const names = this.nameOf(lexeme, lexemes[index + 1]);
      return names ? { type, ...span, names, startsEffect: this.startsEffect(lexeme) } : { type: 'keyword', ...span };
    });
  }
}

/** A scalar that is one name from end to end. */
export function wholeName(within: Written, source: string, kind: NameKind, declares = false): Token[] {
  const text = unquoted(source.slice(within.start, within.end));
  const start = within.start + text.length - text.trimStart().length;
  const name = canonical(within.text.trim());
  const names = { kind, name, owner: kind === 'member' ? within.place.owner : undefined };
  return name === '' ? [] : [{ type: 'word', start, end: start + text.trim().length, names, declares, within }];
}

/** The names that a scalar declares. `source` is the text of its file. */
export function declarationsIn(within: Written, source: string): Token[] {
  const meaning = meaningOf(within);
  if (meaning.is === 'declaration') return wholeName(within, source, meaning.kind, true);
  if (meaning.is !== 'signature') return [];
  const words = lexExpression(unquoted(source.slice(within.start, within.end)), () => false);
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
  const words = unquoted(source.slice(within.start, within.end)).matchAll(new RegExp(LOOSE_NAME, 'gu'));
  return [...(vocabulary.isSet(owner) ? words : [])].map(({ 0: word, index }) => ({
    type: 'word',
    start: within.start + index,
    end: within.start + index + word.length,
    names: { kind: 'member', name: canonical(word), owner },
    within,
  }));
}

/** The names in a scalar, and every other token of its expressions. */
export function tokensIn(within: Written, source: string, vocabulary: Vocabulary): Token[] {
  const meaning = meaningOf(within);
  if (meaning.is === 'name') return wholeName(within, source, meaning.kind);
  if (meaning.is === 'members') return membersIn(within, source, vocabulary);
  let is = meaning.is === 'option' ? vocabulary.optionIs(within.place) : meaning.is;
  // A colon in prose makes a key of it, and a misspelt key may have been meant as text.
  if (is === 'other' && !within.place.schema) is = 'template';
  if (is !== 'expression' && is !== 'effects' && is !== 'template') return declarationsIn(within, source);
  if (is === 'template' && !within.text.includes('${')) return [];
  const text = unquoted(source.slice(within.start, within.end));
  const reader = new CodeReader(within, text, is === 'effects', vocabulary);
  return reader.tokens(
    is === 'template' ? lexTemplate(text, reader.takesName).flat() : lexExpression(text, reader.takesName),
  );
}
