import { type Expression, type Mention, partsOf } from './tree.js';

/** The names written in an expression, in order. Those inside a named expression belong to its own definition. */
export function mentionsIn(expression: Expression, mentions: Mention[] = []): Mention[] {
  if (expression.kind === 'name') mentions.push(expression, ...(expression.beside ?? []));
  else for (const part of partsOf(expression)) mentionsIn(part, mentions);
  return mentions;
}
