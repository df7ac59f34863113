import { type Expression, type Mention, partsOf } from './tree.js';

/** The names written in an expression, in order. Those inside a named expression belong to its own definition. */
export function mentionsIn(expression: Expression): Mention[] {
  return expression.kind === 'name'
    ? [expression, ...(expression.beside ?? [])]
    : partsOf(expression).flatMap(mentionsIn);
}
