import { boundsOf } from './bounds.js';
import { ANY_NUMBER } from './interval.js';
import type { Hazard } from './operation.js';
import { comparedWith, type Read, readsOf, readsOfAll, unite } from './reads.js';
import { type Expression, pass } from './tree.js';

/** The reads that decide whether something fails. Undefined when it cannot fail. */
export type Risks = readonly Read[] | undefined;

function risksOfApplying(hazard: Hazard | undefined, args: readonly Expression[]): Risks {
  const inner = unite(args.map(risksOf));
  if (!hazard) return inner;
  const decider = hazard.argument === undefined ? undefined : args[hazard.argument];
  if (hazard.isRuledOut(...args.map((arg) => (!decider || arg === decider ? boundsOf(arg) : ANY_NUMBER)))) return inner;
  if (!decider) return unite([inner, readsOfAll(args)]);
  return unite([inner, hazard.value === undefined ? readsOf(decider) : comparedWith(decider, '==', hazard.value)]);
}

/** The risks of a test, and of what is evaluated or not as it decides. */
export function guardedBy(test: Expression, guarded: readonly Risks[]): Risks {
  const risks = unite(guarded);
  return unite([risksOf(test), risks, risks && readsOf(test)]);
}

export const risksOf: (expression: Expression) => Risks = pass((expression): Risks => {
  switch (expression.kind) {
    case 'literal':
    case 'slot':
      return undefined;
    case 'operation':
      return risksOfApplying(expression.operation.hazard, expression.args);
    case 'chance':
      return risksOfApplying(expression.gamble.hazard, expression.args);
    case 'logic':
      return guardedBy(expression.left, [risksOf(expression.right)]);
    case 'if':
      return expression.cases.reduceRight(
        (later: Risks, { test, value }) => guardedBy(test, [risksOf(value), later]),
        risksOf(expression.otherwise),
      );
  }
});
