import type { Value } from '../base/values.js';
import { functions } from './functions.js';
import { arithmetic, signs } from './operators.js';
import type { Comparison } from './syntax.js';
import { type Applied, constantOf, type Expression, partsOf, pass, unnamed } from './tree.js';

/** One use of a slot, precise enough for the checker to tell which values it cannot tell apart. */
export type Read = { readonly slot: number } & (
  | { readonly use: 'compare'; readonly operator: Comparison; readonly value: Value }
  | { readonly use: 'modulo'; readonly period: number }
  | { readonly use: 'copy'; readonly into: number }
  | { readonly use: 'shift' }
  | { readonly use: 'any'; readonly hint?: Value }
);

/** The sign that says the same with the sides exchanged. */
export const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** The reads of all the lists. Undefined only if all of them are. */
export function unite(lists: readonly (readonly Read[] | undefined)[]): readonly Read[] | undefined {
  let united: readonly Read[] | undefined;
  for (const list of lists) {
    if (united?.length && list?.length) return [...new Set(lists.flatMap((each) => each ?? []))];
    if (!united?.length) united = list ?? united;
  }
  return united;
}

/** The slot whose number or text this is, after `lower` or `trim` at most. */
export function subjectOf(expression: Expression): number | undefined {
  const bare = unnamed(expression);
  if (bare.kind === 'slot') return bare.type === 'boolean' ? undefined : bare.slot.index;
  const isTidied =
    bare.kind === 'operation' && (bare.operation === functions.lower || bare.operation === functions.trim);
  return isTidied && bare.args[0] ? subjectOf(bare.args[0]) : undefined;
}

/** The same reads, with a value that is worth trying as an answer. */
function hinted(reads: readonly Read[], hint: Value): readonly Read[] {
  return reads.map((read) => (read.use === 'any' && read.hint === undefined ? { ...read, hint } : read));
}

/** The reads of an expression that is only compared with a constant. */
export function comparedWith(expression: Expression, operator: Comparison, value: Value): readonly Read[] {
  const slot = subjectOf(expression);
  return slot === undefined ? hinted(readsOf(expression), value) : [{ slot, use: 'compare', operator, value }];
}

/** Undefined unless a constant on one side narrows how the other side is used. */
function besideConstant({ operation, args: [left, right] }: Applied): readonly Read[] | undefined {
  if (!left || !right) return undefined;
  const [first, second] = [constantOf(left), constantOf(right)];
  const sign = signs.get(operation);
  if (second === undefined) return sign && first !== undefined ? comparedWith(right, MIRRORED[sign], first) : undefined;
  if (sign) return comparedWith(left, sign, second);
  if (operation === functions.contains || operation === functions.find) return hinted(readsOf(left), second);
  const [slot, period] = [subjectOf(left), Math.abs(Number(second))];
  const isPeriodic = operation === arithmetic['%'] && slot !== undefined && period > 0 && Number.isInteger(period);
  return isPeriodic ? [{ slot, use: 'modulo', period }] : undefined;
}

export function readsOfAll(expressions: readonly Expression[]): readonly Read[] {
  return unite(expressions.map(readsOf)) ?? [];
}

/** The reads that decide an expression's value. */
export const readsOf: (expression: Expression) => readonly Read[] = pass((expression): readonly Read[] => {
  if (expression.kind === 'slot') {
    const slot = expression.slot.index;
    return [expression.type === 'boolean' ? { slot, use: 'compare', operator: '>=', value: 1 } : { slot, use: 'any' }];
  }
  return (expression.kind === 'operation' && besideConstant(expression)) || readsOfAll(partsOf(expression));
});

export const usesChance: (expression: Expression) => boolean = pass(
  (expression) => expression.kind === 'chance' || partsOf(expression).some(usesChance),
);
