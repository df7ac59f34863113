// `sequence`, `cycle` and `shuffle` inside a sentence. Every entry is worked out, so no count decides whether one fails.
import { operation } from './operation.js';
import type { Scope, Varying } from './scope.js';
import type { Site } from './site.js';
import { type Applied, applied, type Expression, partsOf, pass } from './tree.js';

export function varyingOf(varies: Varying, entries: readonly Expression[], site: Site): Expression {
  const picking = operation({
    usage: `${varies}(a, b, …)`,
    parameters: entries.map(() => 'text' as const),
    returns: 'text',
    isOnlyShown: true,
    varies,
    apply: (first = '') => first,
  });
  return applied(picking, entries, site);
}

/** The index of the argument that is shown now. */
export function entryShown({ operation: { varies }, args, site }: Applied, scope: Scope): number {
  return (varies && scope.entryOf?.(varies, site.source, args.length)) ?? 0;
}

export const hasVarying: (expression: Expression) => boolean = pass(
  (expression) =>
    expression.type === 'text' &&
    ((expression.kind === 'operation' && expression.operation.varies !== undefined) ||
      partsOf(expression).some(hasVarying)),
);
