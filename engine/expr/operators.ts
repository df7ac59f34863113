import { add, divide, multiply, remainder } from './arithmetic.js';
import {
  type Condition,
  combine,
  comparedWith,
  type Expression,
  type Facts,
  failingOn,
  guarded,
  logical,
  type NumberExpression,
  numeric,
  type Read,
  type Scope,
  textual,
} from './expression.js';
import type { Operand, Site } from './site.js';
import type { Arithmetic, BinarySyntax, Comparison } from './syntax.js';

type Run<T> = (scope: Scope) => T;

export function compileBinary(
  operator: BinarySyntax['operator'],
  left: Operand,
  right: Operand,
  site: Site,
): Expression {
  const user = `"${operator}"`;
  switch (operator) {
    case 'and':
    case 'or':
      return logic(operator, left.condition(user), right.condition(user));
    case '==':
    case '!=':
      return equality(operator, left, right);
    case '<':
    case '<=':
    case '>':
    case '>=':
      return order(operator, left.number(user), right.number(user));
    default:
      if (operator === '+' && left.expression.type === 'text') {
        const [a, b] = [left.expression, right.text('Joining to text')];
        return textual(combine([a, b]), (scope) => site.sized(a.run(scope) + b.run(scope), scope));
      }
      return arithmetic(operator, left.number(user), right.number(user), site);
  }
}

function logic(operator: 'and' | 'or', left: Condition, right: Condition): Condition {
  const [a, b] = [left.run, right.run];
  const run: Run<boolean> = operator === 'and' ? (s) => a(s) && b(s) : (s) => a(s) || b(s);
  return logical(guarded([left], [right]), run);
}

const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

function comparisonFacts(operator: Comparison, left: Expression, right: Expression): Facts {
  const facts = combine([left, right]);
  if (right.constant !== undefined) return { ...facts, reads: comparedWith(left, operator, right.constant) };
  if (left.constant !== undefined) return { ...facts, reads: comparedWith(right, MIRRORED[operator], left.constant) };
  return facts;
}

function requirePossible(variable: Expression, literal: Operand): void {
  const text = literal.expression.constant;
  if (variable.type === 'text' && variable.subject !== undefined && variable.values && typeof text === 'string') {
    literal.requireAmong(variable.values, text);
  }
}

function equality(operator: '==' | '!=', left: Operand, right: Operand): Condition {
  if (left.expression.type !== right.expression.type) throw right.mismatch(left.expression.type, 'This comparison');
  requirePossible(left.expression, right);
  requirePossible(right.expression, left);
  const [a, b] = [left.expression.run, right.expression.run];
  const run: Run<boolean> = operator === '==' ? (s) => a(s) === b(s) : (s) => a(s) !== b(s);
  return logical(comparisonFacts(operator, left.expression, right.expression), run);
}

const ORDERS: Record<'<' | '<=' | '>' | '>=', (a: Run<number>, b: Run<number>) => Run<boolean>> = {
  '<': (a, b) => (s) => a(s) < b(s),
  '<=': (a, b) => (s) => a(s) <= b(s),
  '>': (a, b) => (s) => a(s) > b(s),
  '>=': (a, b) => (s) => a(s) >= b(s),
};

function order(operator: keyof typeof ORDERS, left: NumberExpression, right: NumberExpression): Condition {
  return logical(comparisonFacts(operator, left, right), ORDERS[operator](left.run, right.run));
}

function arithmetic(
  operator: Arithmetic,
  left: NumberExpression,
  right: NumberExpression,
  site: Site,
): NumberExpression {
  if (operator === '/' || operator === '%') return division(operator, left, right, site);
  const [a, b] = [left.run, right.run];
  const facts = combine([left, right]);
  if (operator === '*') return numeric(facts, (s) => multiply(a(s), b(s)));
  if (operator === '-') return arithmetic('+', left, negated(right), site);
  const range = left.range &&
    right.range && {
      low: left.range.low + right.range.low,
      high: left.range.high + right.range.high,
      whole: left.range.whole && right.range.whole,
    };
  return numeric(facts, (s) => add(a(s), b(s)), { range });
}

export function negated(operand: NumberExpression): NumberExpression {
  const { run, range, constant } = operand;
  return numeric(combine([operand]), (scope) => 0 - run(scope), {
    constant: constant === undefined ? undefined : 0 - constant,
    range: range && { low: -range.high, high: -range.low, whole: range.whole },
  });
}

function division(operator: '/' | '%', left: NumberExpression, right: NumberExpression, site: Site): NumberExpression {
  let facts = combine([left, right]);
  const period = Math.abs(right.constant ?? 0);
  if (operator === '%' && left.subject !== undefined && period > 0 && Number.isInteger(period)) {
    const reads: Read[] = [{ slot: left.subject, use: 'modulo', period }];
    facts = { ...facts, reads };
  }
  const neverZero = right.range && (right.range.low > 0 || right.range.high < 0);
  const run: Run<number> = (scope) => {
    const dividend = left.run(scope);
    const divisor = right.run(scope);
    if (divisor === 0) {
      const advice = 'Test the right side first, as in: if(n == 0, 0, total / n)';
      throw site.fault('runtime-error', `Division by zero in ${site.source}.\n${advice}`);
    }
    return operator === '/' ? divide(dividend, divisor) : remainder(dividend, divisor);
  };
  return numeric(neverZero ? facts : failingOn(facts, comparedWith(right, '==', 0)), run);
}
