// Expressions that the engine writes on a story's behalf, out of the operations that authors use.
import { entryAt } from '../base/maps.js';
import type { Value } from '../base/values.js';
import { operation } from './operation.js';
import { arithmetic, denial, equalities } from './operators.js';
import type { Site } from './site.js';
import { applied, conditional, type Expression, literal, logic } from './tree.js';

/** Joins any number of parts, pair by pair. Halving keeps the tree shallow however many there are. */
function folded(
  parts: readonly Expression[],
  none: Value,
  join: (a: Expression, b: Expression) => Expression,
): Expression {
  if (parts.length < 2) return parts[0] ?? literal(none);
  const middle = parts.length >> 1;
  return join(folded(parts.slice(0, middle), none, join), folded(parts.slice(middle), none, join));
}

export function allOf(tests: readonly (Expression | undefined)[], site: Site): Expression {
  return folded(
    tests.filter((test) => test !== undefined),
    true,
    (a, b) => logic('and', a, b, site),
  );
}

export function anyOf(tests: readonly Expression[], site: Site): Expression {
  return folded(tests, false, (a, b) => logic('or', a, b, site));
}

export function countOf(tests: readonly Expression[], site: Site): Expression {
  const ones = tests.map((test) => conditional([{ test, value: literal(1) }], literal(0)));
  return folded(ones, 0, (a, b) => applied(arithmetic['+'], [a, b], site));
}

export function not(test: Expression, site: Site): Expression {
  return applied(denial, [test], site);
}

export function equal(left: Expression, right: Expression, site: Site): Expression {
  return applied(equalities[left.type]['=='], [left, right], site);
}

/** What `phrase` makes of the texts whose tests hold. */
export function listOf(
  entries: readonly { readonly test: Expression; readonly text: string }[],
  phrase: (texts: string[]) => string,
  site: Site,
): Expression {
  const listing = operation({
    usage: 'list(set)',
    parameters: entries.map(() => 'boolean' as const),
    returns: 'text',
    isOnlyShown: true,
    apply: (...truths) => phrase(truths.flatMap((holds, index) => (holds ? [entryAt(entries, index).text] : []))),
  });
  return applied(
    listing,
    entries.map(({ test }) => test),
    site,
  );
}
