import type { Chance } from '../base/chance.js';
import type { Value } from '../base/values.js';
import type { Comparison } from './syntax.js';

/** What an expression runs against. Booleans, items and counts are kept among the numbers. */
export interface Scope {
  readonly numbers: Float64Array;
  readonly texts: string[];
  chance: Chance;
  /** Effort spent since the last question; costly operations add to it so that a loop of them is stopped too. */
  work: number;
}

/** One use of a slot, precise enough for the checker to tell which values it cannot tell apart. */
export type Read = { readonly slot: number } & (
  | { readonly use: 'compare'; readonly operator: Comparison; readonly value: Value }
  | { readonly use: 'modulo'; readonly period: number }
  | { readonly use: 'copy'; readonly into: number }
  | { readonly use: 'shift' }
  | { readonly use: 'any'; readonly hint?: Value }
);

export interface Facts {
  readonly reads: readonly Read[];
  /** The reads that decide whether it fails. Undefined when it cannot fail. */
  readonly risks: readonly Read[] | undefined;
  readonly usesChance: boolean;
  readonly size: number;
  readonly depth: number;
}

interface Typed<Name, Result> extends Facts {
  readonly type: Name;
  readonly run: (scope: Scope) => Result;
  readonly constant?: Result;
  /** The slot whose value this is, after `lower` or `trim` at most. */
  readonly subject?: number;
}

export interface NumberExpression extends Typed<'number', number> {
  /** Bounds on the value, where they are plain to see. */
  readonly range?: { readonly low: number; readonly high: number; readonly whole: boolean };
}

export interface TextExpression extends Typed<'text', string> {
  /** Every text that it can give, where they are known. */
  readonly values?: readonly string[];
}

export type Condition = Typed<'boolean', boolean>;
export type Expression = NumberExpression | TextExpression | Condition;

export const NO_FACTS: Facts = { reads: [], risks: undefined, usesChance: false, size: 1, depth: 1 };

export function unite(lists: readonly (readonly Read[] | undefined)[]): readonly Read[] | undefined {
  const present = lists.filter((list) => list !== undefined);
  if (present.length < 2) return present[0];
  const reads = new Set<Read>();
  for (const list of present) for (const read of list) reads.add(read);
  return [...reads];
}

/** The facts of an operation that evaluates all its parts and cannot itself fail. */
export function combine(parts: readonly Facts[]): Facts {
  let size = 1;
  let depth = 0;
  for (const part of parts) {
    size += part.size;
    depth = Math.max(depth, part.depth);
  }
  return {
    reads: unite(parts.map((part) => (part.reads.length > 0 ? part.reads : undefined))) ?? NO_FACTS.reads,
    risks: unite(parts.map((part) => part.risks)),
    usesChance: parts.some((part) => part.usesChance),
    size,
    depth: depth + 1,
  };
}

/** The same facts, for an operation whose failure also depends on these reads. */
export function failingOn(facts: Facts, reads: readonly Read[]): Facts {
  return { ...facts, risks: unite([facts.risks, reads]) };
}

/** The facts of parts that are evaluated only if the guards say so. */
export function guarded(guards: readonly Facts[], parts: readonly Facts[]): Facts {
  const facts = combine([...guards, ...parts]);
  return parts.some((part) => part.risks) ? failingOn(facts, combine(guards).reads) : facts;
}

/** The reads of an expression that is only compared with a constant. */
export function comparedWith(expression: Expression, operator: Comparison, value: Value): readonly Read[] {
  if (expression.subject !== undefined) return [{ slot: expression.subject, use: 'compare', operator, value }];
  return hinted(expression.reads, value);
}

/** The same reads, with a value that is worth trying as an answer. */
export function hinted(reads: readonly Read[], hint: Value): readonly Read[] {
  return reads.map((read) => (read.use === 'any' && read.hint === undefined ? { ...read, hint } : read));
}

type Known<E, Keys extends keyof E> = Partial<Pick<E, Keys>>;

// Each field is written out: spreading the facts instead took a tenth of a large story's loading time.

export function numeric(
  { reads, risks, usesChance, size, depth }: Facts,
  run: NumberExpression['run'],
  { constant, subject, range }: Known<NumberExpression, 'constant' | 'subject' | 'range'> = {},
): NumberExpression {
  return { type: 'number', run, reads, risks, usesChance, size, depth, constant, subject, range };
}

export function textual(
  { reads, risks, usesChance, size, depth }: Facts,
  run: TextExpression['run'],
  { constant, subject, values }: Known<TextExpression, 'constant' | 'subject' | 'values'> = {},
): TextExpression {
  return { type: 'text', run, reads, risks, usesChance, size, depth, constant, subject, values };
}

export function logical(
  { reads, risks, usesChance, size, depth }: Facts,
  run: Condition['run'],
  constant?: boolean,
): Condition {
  return { type: 'boolean', run, reads, risks, usesChance, size, depth, constant };
}

export function constant(value: Value): Expression {
  if (typeof value === 'boolean') return logical(NO_FACTS, () => value, value);
  if (typeof value === 'string') return textual(NO_FACTS, () => value, { constant: value, values: [value] });
  const range = { low: value, high: value, whole: Number.isInteger(value) };
  return numeric(NO_FACTS, () => value, { constant: value, range });
}

const reading = (read: Read): Facts => ({ ...NO_FACTS, reads: [read] });

export function numberIn(slot: number, range?: NumberExpression['range']): NumberExpression {
  return numeric(reading({ slot, use: 'any' }), (scope) => scope.numbers[slot] ?? 0, { subject: slot, range });
}

export function textIn(slot: number, values?: readonly string[]): TextExpression {
  return textual(reading({ slot, use: 'any' }), (scope) => scope.texts[slot] ?? '', { subject: slot, values });
}

/** True when the slot is not zero: a flag, an item held, a choice taken. */
export function flagIn(slot: number): Condition {
  return logical(reading({ slot, use: 'compare', operator: '>=', value: 1 }), (scope) => scope.numbers[slot] !== 0);
}
