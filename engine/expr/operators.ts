import type { Value, ValueType } from '../base/values.js';
import { add, divide, multiply, remainder, subtract } from './arithmetic.js';
import { ANY_NUMBER, corners, type Interval, includes } from './interval.js';
import { type Hazard, type Operation, operation, Refusal } from './operation.js';
import type { Arithmetic, Comparison } from './syntax.js';

const TWO_NUMBERS = ['number', 'number'] as const;

function keepingWhole(sign: Arithmetic, apply: (a: number, b: number) => number): Operation {
  const bounds = (a: Interval, b: Interval): Interval => corners(a, b, apply, a.whole && b.whole);
  return operation({ usage: `"${sign}"`, parameters: TWO_NUMBERS, returns: 'number', apply, bounds });
}

const ZERO_DIVISOR: Hazard = { argument: 1, value: 0, isRuledOut: (_, divisor) => !includes(divisor, 0) };
const BY_ZERO = new Refusal(
  (source) => `Division by zero in ${source}.\nTest the right side first, as in: if(n == 0, 0, total / n)`,
);

function dividing(sign: Arithmetic, work: (a: number, b: number) => number, bounds: Operation['bounds']): Operation {
  const apply = (a: number, b: number): number | Refusal => (b === 0 ? BY_ZERO : work(a, b));
  return operation({
    usage: `"${sign}"`,
    parameters: TWO_NUMBERS,
    returns: 'number',
    hazard: ZERO_DIVISOR,
    apply,
    bounds,
  });
}

function remainders(a: Interval, b: Interval): Interval {
  const whole = a.whole && b.whole;
  const gap = whole && Math.max(-b.low, b.high) < Number.MAX_SAFE_INTEGER ? 1 : 0;
  return { low: Math.min(0, b.low + gap), high: Math.max(0, b.high - gap), whole };
}

export const arithmetic: Readonly<Record<Arithmetic, Operation>> = {
  '+': keepingWhole('+', add),
  '-': keepingWhole('-', subtract),
  '*': keepingWhole('*', multiply),
  '/': dividing('/', divide, (a, b) => (b.low <= 0 && b.high >= 0 ? ANY_NUMBER : corners(a, b, divide, false))),
  '%': dividing('%', remainder, remainders),
};

export const negation: Operation = operation({
  usage: '"-"',
  parameters: ['number'],
  returns: 'number',
  apply: (value) => 0 - value,
  bounds: ({ low, high, whole }) => ({ low: 0 - high, high: 0 - low, whole }),
});

export const denial: Operation = operation({
  usage: '"not"',
  parameters: ['boolean'],
  returns: 'boolean',
  apply: (truth) => !truth,
});

export const joining: Operation = operation({
  usage: 'Joining to text',
  parameters: ['text', 'text'],
  returns: 'text',
  apply: (first, second) => first + second,
});

/** Which sign each comparison has, for the passes that reason about them. */
export const signs = new Map<Operation, Comparison>();

function comparing(sign: Comparison, type: ValueType, apply: (a: Value, b: Value) => boolean): Operation {
  const comparison = operation({ usage: `"${sign}"`, parameters: [type, type], returns: 'boolean', apply });
  signs.set(comparison, sign);
  return comparison;
}

export const orders = {
  '<': comparing('<', 'number', (a, b) => a < b),
  '<=': comparing('<=', 'number', (a, b) => a <= b),
  '>': comparing('>', 'number', (a, b) => a > b),
  '>=': comparing('>=', 'number', (a, b) => a >= b),
} as const;

function equalitiesOf(type: ValueType): Readonly<Record<'==' | '!=', Operation>> {
  return { '==': comparing('==', type, (a, b) => a === b), '!=': comparing('!=', type, (a, b) => a !== b) };
}

export const equalities = {
  number: equalitiesOf('number'),
  boolean: equalitiesOf('boolean'),
  text: equalitiesOf('text'),
} as const;
