// Expressions of the story format, as a front end builds them. The constructors fold what is plainly constant.
import { display } from '../../base/numbers.js';
import type { Location } from '../../base/source.js';
import { typeOfValue, type Value, type ValueType } from '../../base/values.js';

/** Something that gets a name in the story. The first of its `names` that nothing else wants is taken. */
export interface Named {
  readonly names: readonly string[];
  readonly at: Location;
}

/** One variable of the story format, or one member of a set. */
export interface Cell extends Named {
  readonly type: ValueType;
  start: Value;
  /** The author declared it, so it stays even if nothing reads it. */
  readonly isAuthors?: boolean | undefined;
  /** It is only ever given a few constants, so most tests of it can be settled before play. */
  readonly isTag?: boolean;
  /** It never changes, and is written with `is`. */
  readonly isConstant?: boolean;
  /** It only counts up, so past the numbers that it is compared with it may stop. */
  readonly isCounter?: boolean;
  /** It counts the times that a text was shown, from 1 up to its `max`, and then stays there or starts again. */
  readonly steps?: 'sequence' | 'cycle';
  /** The function or scene to each call of which it belongs. */
  readonly frame?: string | undefined;
  readonly set?: Named;
  /** The variable of the source that it is a part of. */
  readonly owner?: Named;
  /** All that it can hold, where that is known. */
  possible?: ReadonlySet<Value> | undefined;
  min?: number;
  max?: number;
}

/** An entry under `functions`. */
export interface Formula extends Named {
  readonly parameters: readonly string[];
  readonly body: Term;
}

export type Term = { readonly type: ValueType } & (
  | { readonly kind: 'literal'; readonly value: Value }
  | { readonly kind: 'cell'; readonly cell: Cell }
  | { readonly kind: 'parameter'; readonly name: string }
  | { readonly kind: 'visits' | 'chosen'; readonly subject: Named }
  /** An operator or a built-in function. `&` joins any number of texts. */
  | { readonly kind: 'apply'; readonly name: string; readonly args: readonly Term[] }
  | { readonly kind: 'formula'; readonly formula: Formula; readonly args: readonly Term[] }
);

export const literal = (value: Value): Term => ({ kind: 'literal', type: typeOfValue(value), value });
export const valueIn = (cell: Cell): Term => ({ kind: 'cell', type: cell.type, cell });
export const apply = (name: string, type: ValueType, ...args: Term[]): Term => ({ kind: 'apply', type, name, args });

export const [TRUE, FALSE, ZERO, ONE, EMPTY] = [literal(true), literal(false), literal(0), literal(1), literal('')];
export const BLANKS = { number: 0, boolean: false, text: '' } as const;

export const is = (term: Term, value: Value): boolean => term.kind === 'literal' && term.value === value;
export const argsOf = (term: Term, name: string): readonly Term[] | undefined =>
  term.kind === 'apply' && term.name === name ? term.args : undefined;

export function constantOf(term: Term): Value | undefined {
  if (term.kind === 'literal') return term.value;
  return term.kind === 'cell' && term.cell.isConstant ? term.cell.start : undefined;
}

export function isSame(a: Term, b: Term): boolean {
  if (a === b) return true;
  if (a.kind === 'literal') return is(b, a.value);
  if (a.kind === 'cell') return b.kind === 'cell' && a.cell === b.cell;
  if (a.kind !== 'apply' || b.kind !== 'apply' || a.name !== b.name || a.args.length !== b.args.length) return false;
  return a.name !== 'random' && a.args.every((arg, index) => isSame(arg, b.args[index] ?? arg));
}

const OPPOSITES: Readonly<Record<string, string>> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};

export function not(term: Term): Term {
  if (term.kind === 'literal') return literal(!term.value);
  if (term.kind !== 'apply') return apply('not', 'boolean', term);
  const opposite = OPPOSITES[term.name];
  if (opposite) return apply(opposite, 'boolean', ...term.args);
  return argsOf(term, 'not')?.[0] ?? apply('not', 'boolean', term);
}

function logic(name: 'and' | 'or', terms: readonly Term[]): Term {
  const neutral = name === 'and';
  const parts = terms.flatMap((term) => argsOf(term, name) ?? term).filter((term) => !is(term, neutral));
  if (parts.some((term) => is(term, !neutral))) return literal(!neutral);
  return parts.length > 1 ? apply(name, 'boolean', ...parts) : (parts[0] ?? literal(neutral));
}

export const and = (...terms: Term[]): Term => logic('and', terms);
export const or = (...terms: Term[]): Term => logic('or', terms);

export function choose(test: Term, yes: Term, no: Term): Term {
  if (test.kind === 'literal') return test.value ? yes : no;
  if (isSame(yes, no)) return yes;
  if (yes.kind === 'literal' && yes.type === 'boolean') return yes.value ? or(test, no) : and(not(test), no);
  if (no.kind === 'literal' && no.type === 'boolean') return no.value ? or(not(test), yes) : and(test, yes);
  return apply('if', yes.type, test, yes, no);
}

/** The value beside the first test that holds. */
export const firstOf = (cases: readonly (readonly [test: Term, value: Term])[], otherwise: Term): Term =>
  cases.reduceRight((rest, [test, value]) => choose(test, value, rest), otherwise);

const COMPARISONS = {
  '==': (a: Value, b: Value) => a === b,
  '!=': (a: Value, b: Value) => a !== b,
  '<': (a: Value, b: Value) => a < b,
  '<=': (a: Value, b: Value) => a <= b,
  '>': (a: Value, b: Value) => a > b,
  '>=': (a: Value, b: Value) => a >= b,
};
export type Comparison = keyof typeof COMPARISONS;
export const isComparison = (sign: string): sign is Comparison => Object.hasOwn(COMPARISONS, sign);

export function compare(sign: Comparison, a: Term, b: Term): Term {
  if (b.kind !== 'literal') return apply(sign, 'boolean', a, b);
  if (a.kind === 'literal') return literal(COMPARISONS[sign](a.value, b.value));
  if (b.type === 'boolean') return b.value === (sign === '==') ? a : not(a);
  const [test, yes, no] = argsOf(a, 'if') ?? [];
  if (test && yes?.kind === 'literal' && no) return choose(test, compare(sign, yes, b), compare(sign, no, b));
  return apply(sign, 'boolean', a, b);
}

export const equals = (term: Term, value: Value): Term => compare('==', term, literal(value));

const WHOLE = { '+': (a: number, b: number) => a + b, '-': (a: number, b: number) => a - b };

export function sum(sign: '+' | '-', a: Term, b: Term): Term {
  if (is(b, 0)) return a;
  if (is(a, 0) && sign === '+') return b;
  if (a.kind === 'literal' && b.kind === 'literal' && (is(a, 0) || [a.value, b.value].every(Number.isInteger)))
    return literal(WHOLE[sign](Number(a.value), Number(b.value)));
  return apply(sign, 'number', a, b);
}

export const oneIf = (test: Term): Term => choose(test, ONE, ZERO);
export const total = (terms: readonly Term[]): Term => terms.reduce((all, term) => sum('+', all, term), ZERO);
export const isWhole = (term: Term): Term =>
  term.kind === 'literal' ? literal(Number.isInteger(term.value)) : equals(apply('%', 'number', term, ONE), 0);

export function asText(term: Term): Term {
  if (term.type === 'text') return term;
  if (term.type === 'boolean') return choose(term, literal('true'), literal('false'));
  return term.kind === 'literal' ? literal(display(term.value)) : apply('text', 'text', term);
}

export const piecesOf = (text: Term): readonly Term[] => argsOf(text, '&') ?? (is(text, '') ? [] : [text]);

export function joined(...terms: Term[]): Term {
  const pieces: Term[] = [];
  for (const piece of terms.map(asText).flatMap(piecesOf)) {
    const last = pieces.at(-1);
    if (last?.kind === 'literal' && piece.kind === 'literal')
      pieces[pieces.length - 1] = literal(`${last.value}${piece.value}`);
    else pieces.push(piece);
  }
  return pieces.length > 1 ? apply('&', 'text', ...pieces) : (pieces[0] ?? EMPTY);
}

/** The remainder that takes the sign of the dividend, as both languages have it. */
export function remainder(at: Location): Formula {
  const parameter = (name: string): Term => ({ kind: 'parameter', type: 'number', name });
  const [dividend, divisor] = [parameter('a'), apply('abs', 'number', parameter('b'))];
  const size = apply('%', 'number', apply('abs', 'number', dividend), divisor);
  const body = choose(compare('<', dividend, ZERO), sum('-', ZERO, size), size);
  return { names: ['modulo'], at, parameters: ['a', 'b'], body };
}

/** Visits a term and its parts, with the bodies of the formulas that it uses. */
export function forEachPart(term: Term, visit: (part: Term, whole?: Term) => void, whole?: Term): void {
  visit(term, whole);
  if (term.kind === 'formula') forEachPart(term.formula.body, visit);
  if ('args' in term) for (const arg of term.args) forEachPart(arg, visit, term);
}

export function cellsIn(term: Term): Cell[] {
  const cells: Cell[] = [];
  forEachPart(term, (part) => part.kind === 'cell' && cells.push(part.cell));
  return cells;
}

/** How many parts it has, counted no further than `most`. */
export function sizeOf(term: Term, most: number): number {
  let size = 1;
  if ('args' in term) for (const arg of term.args) if (size < most) size += sizeOf(arg, most - size);
  return size;
}

/** The term with some parts replaced, and folded again. */
export function rewritten(term: Term, replace: (part: Term) => Term | undefined): Term {
  const replaced = replace(term);
  if (replaced || !('args' in term)) return replaced ?? term;
  const args = term.args.map((arg) => rewritten(arg, replace));
  if (args.every((arg, index) => arg === term.args[index])) return term;
  const [a = FALSE, b = FALSE, c = FALSE] = args;
  const name = term.kind === 'apply' ? term.name : '';
  if (name === 'and' || name === 'or') return logic(name, args);
  if (name === 'not') return not(a);
  if (name === 'if') return choose(a, b, c);
  if (name === '&') return joined(...args);
  return isComparison(name) ? compare(name, a, b) : { ...term, args };
}

export const MOST_POSSIBLE = 200;

/** Every value that a term can have, if they are few and known. */
export function possibleValues(term: Term): Value[] | undefined {
  if (term.kind === 'literal') return [term.value];
  if (term.type === 'boolean') return [true, false];
  if (term.kind === 'cell') return term.cell.possible && [...term.cell.possible];
  if (term.kind === 'formula') return possibleValues(term.formula.body);
  if (term.kind !== 'apply' || !['if', '&', 'text'].includes(term.name)) return undefined;
  let values: Value[] = term.name === 'if' ? [] : [''];
  for (const arg of term.args.slice(term.name === 'if' ? 1 : 0)) {
    const more = possibleValues(arg);
    if (!more) return undefined;
    values = term.name === 'if' ? [...values, ...more] : values.flatMap((head) => more.map((tail) => `${head}${tail}`));
    if (values.length > MOST_POSSIBLE) return undefined;
  }
  return [...new Set(values)];
}
