import { ANY_COUNT, ANY_NUMBER, hull, type Interval, only } from './interval.js';
import type { Slot } from './scope.js';
import { type Expression, pass } from './tree.js';

export function declaredBounds({ kind, min, max }: Slot): Interval {
  return kind === 'visits' || kind === 'chosen' ? ANY_COUNT : { low: min, high: max, whole: false };
}

/** The pass that bounds a number, given bounds on the slots. For text and truths it gives any number. */
export function boundsPass(boundsOfSlot: (slot: Slot) => Interval): (expression: Expression) => Interval {
  const bound: (expression: Expression) => Interval = pass((expression) => {
    if (expression.type !== 'number') return ANY_NUMBER;
    switch (expression.kind) {
      case 'literal':
        return only(Number(expression.value));
      case 'slot':
        return boundsOfSlot(expression.slot);
      case 'operation':
        return expression.operation.bounds?.(...expression.args.map(bound)) ?? ANY_NUMBER;
      case 'chance':
        return expression.gamble.bounds?.(...expression.args.map(bound)) ?? ANY_NUMBER;
      case 'logic':
        return ANY_NUMBER;
      case 'if':
        return expression.cases.reduce((all, { value }) => hull(all, bound(value)), bound(expression.otherwise));
    }
  });
  return bound;
}

/** Bounds that hold in every state. */
export const boundsOf = boundsPass(declaredBounds);

/** Every text that an expression can give, where that is plain to see. */
export const textsOf: (expression: Expression) => readonly string[] | undefined = pass((expression) => {
  switch (expression.kind) {
    case 'literal':
      return [String(expression.value)];
    case 'slot':
      return expression.slot.values;
    case 'if': {
      const lists = [...expression.cases.map(({ value }) => value), expression.otherwise].map(textsOf);
      return lists.every((texts) => texts !== undefined) ? [...new Set(lists.flat())] : undefined;
    }
    case 'operation':
    case 'chance':
    case 'logic':
      return undefined;
  }
});
