import type { Value } from '../base/values.js';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | '/' | '%';

/** Offsets into the text that was parsed. */
export interface Extent {
  readonly from: number;
  readonly to: number;
}

export interface NameSyntax extends Extent {
  readonly kind: 'name';
  readonly name: string;
  /** The name alone, without any brackets around it. */
  readonly word: Extent;
}

export interface CallSyntax extends Extent {
  readonly kind: 'call';
  readonly callee: NameSyntax;
  readonly args: readonly Syntax[];
}

export interface BinarySyntax extends Extent {
  readonly kind: 'binary';
  readonly operator: 'or' | 'and' | Comparison | Arithmetic;
  readonly left: Syntax;
  readonly right: Syntax;
}

/** A call whose arguments are names rather than values, such as `at(lamp, here)` or `add(clues, knife)`. */
export interface NamingSyntax extends Extent {
  readonly kind: 'naming';
  readonly callee: NameSyntax;
  readonly subjects: readonly NameSyntax[];
}

export type Syntax =
  | NamingSyntax
  | NameSyntax
  | CallSyntax
  | BinarySyntax
  | (Extent & { readonly kind: 'literal'; readonly value: Value })
  | (Extent & { readonly kind: 'not' | 'negate'; readonly operand: Syntax })
  | (Extent & { readonly kind: 'has' | 'visits' | 'chosen'; readonly subject: NameSyntax });

export type EffectSyntax =
  | NamingSyntax
  | { readonly kind: 'percent'; readonly target: NameSyntax; readonly sign: '+' | '-'; readonly percent: Syntax }
  | { readonly kind: 'give' | 'drop'; readonly item: NameSyntax }
  | { readonly kind: 'assign'; readonly target: NameSyntax; readonly value: Syntax };

export const KEYWORDS = ['and', 'or', 'not', 'true', 'false'];

// The joiners are part of ordinary spelling in Persian and in Indic scripts.
export const VARIABLE_NAME = '[\\p{L}_](?:[\\p{L}\\p{N}\\p{M}_]|\\u200c|\\u200d)*';

/** Scenes, items and choice ids. */
export const LOOSE_NAME = '[\\p{L}\\p{N}_](?:[\\p{L}\\p{N}\\p{M}_.-]|\\u200c|\\u200d)*';

// One expression of each kind serves all, since V8 takes a millisecond to compile a class of letters.
const NAME_PATTERNS = { variable: new RegExp(VARIABLE_NAME, 'uy'), loose: new RegExp(LOOSE_NAME, 'uy') };

export type NamePattern = keyof typeof NAME_PATTERNS;

/** Those patterns, in an author's words. */
export const NAME_RULES: Readonly<Record<NamePattern, string>> = {
  variable: 'letters, digits and _, starting with a letter',
  loose: 'letters, digits, _, - and .',
};

/** The name that begins at an offset, if one does. */
export function nameAt(kind: NamePattern, text: string, offset: number): string | undefined {
  const pattern = NAME_PATTERNS[kind];
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : undefined;
}

export const isName = (kind: NamePattern, text: string): boolean => nameAt(kind, text, 0) === text;

/** For finding each name in a text. */
export const everyName = (kind: NamePattern): RegExp => new RegExp(NAME_PATTERNS[kind], 'gu');
