import type { Chance } from '../base/chance.js';
import type { Value } from '../base/json.js';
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
  return [...new Set(present.flat())];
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

export function numberConstant(value: number): NumberExpression {
  const range = { low: value, high: value, whole: Number.isInteger(value) };
  return { ...NO_FACTS, type: 'number', constant: value, range, run: () => value };
}

export function constant(value: Value): Expression {
  if (typeof value === 'number') return numberConstant(value);
  if (typeof value === 'boolean') return { ...NO_FACTS, type: 'boolean', constant: value, run: () => value };
  return { ...NO_FACTS, type: 'text', constant: value, values: [value], run: () => value };
}

const slotFacts = (slot: number): Facts & { subject: number } => ({
  ...NO_FACTS,
  reads: [{ slot, use: 'any' }],
  subject: slot,
});

export function numberIn(slot: number, range?: NumberExpression['range']): NumberExpression {
  return { ...slotFacts(slot), type: 'number', range, run: (scope) => scope.numbers[slot] ?? 0 };
}

export function textIn(slot: number, values?: readonly string[]): TextExpression {
  return { ...slotFacts(slot), type: 'text', values, run: (scope) => scope.texts[slot] ?? '' };
}

/** True when the slot is not zero: a flag, an item held, a choice taken. */
export function flagIn(slot: number): Condition {
  const reads: Read[] = [{ slot, use: 'compare', operator: '>=', value: 1 }];
  return { ...NO_FACTS, reads, type: 'boolean', run: (scope) => scope.numbers[slot] !== 0 };
}
