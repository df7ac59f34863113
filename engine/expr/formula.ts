import type { Value } from '../base/values.js';
import { Refusal } from './operation.js';
import type { Scope } from './scope.js';
import type { Site } from './site.js';
import { type Applied, type Drawn, type Expression, pass, type SlotValue, unnamed } from './tree.js';
import { entryShown } from './varying.js';

type Closure = (scope: Scope) => Value;

function reading({ slot: { index }, type }: SlotValue): Closure {
  if (type === 'text') return (scope) => scope.texts[index] ?? '';
  return type === 'number' ? (scope) => scope.numbers[index] ?? 0 : (scope) => scope.numbers[index] !== 0;
}

function accepted(result: Value | Refusal, site: Site): Value {
  if (result instanceof Refusal) throw site.fault(result.code, result.explain(site.source));
  return result;
}

/** Operators on numbers and truths are nearly all that a search runs, so they get closures with no list of values. */
function quickly({ operation, args: [first, second, third] }: Applied): Closure | undefined {
  if (operation.hazard || operation.scansText || operation.returns === 'text' || !first || third) return undefined;
  const { apply } = operation;
  const left = closureOf(first);
  if (!second) return (scope) => apply(left(scope));
  const [subject, other] = [unnamed(first), unnamed(second)];
  if (other.kind !== 'literal') {
    const right = closureOf(second);
    return (scope) => apply(left(scope), right(scope));
  }
  const { value } = other;
  if (subject.kind !== 'slot' || subject.type !== 'number') return (scope) => apply(left(scope), value);
  const { index } = subject.slot;
  return (scope) => apply(scope.numbers[index] ?? 0, value);
}

function applying({ operation, args, site }: Applied): Closure {
  const parts = args.map(closureOf);
  const [left, right] = parts;
  if (
    left &&
    right &&
    parts.length === 2 &&
    args.every(({ type }) => type === 'number') &&
    operation.returns !== 'text'
  )
    return (scope) => accepted(operation.apply(left(scope), right(scope)), site);
  return (scope) => {
    const values = parts.map((part) => part(scope));
    if (operation.scansText) for (const value of values) if (typeof value === 'string') site.sized(value, scope);
    const result = accepted(operation.apply(...values), site);
    return typeof result === 'string' ? site.sized(result, scope) : result;
  };
}

function varying(expression: Applied): Closure {
  const parts = expression.args.map(closureOf);
  return (scope) => parts.map((part) => part(scope))[entryShown(expression, scope)] ?? '';
}

function drawing({ gamble, args, site }: Drawn): Closure {
  const parts = args.map(closureOf);
  return (scope) => {
    const values = parts.map((part) => Number(part(scope)));
    const result = accepted(gamble.draw(scope.chance, ...values), site);
    scope.work += gamble.work?.(...values) ?? 0;
    return result;
  };
}

const closureOf: (expression: Expression) => Closure = pass((expression): Closure => {
  switch (expression.kind) {
    case 'literal': {
      const { value } = expression;
      return () => value;
    }
    case 'slot':
      return reading(expression);
    case 'operation':
      return expression.operation.varies ? varying(expression) : (quickly(expression) ?? applying(expression));
    case 'chance':
      return drawing(expression);
    case 'logic': {
      const [left, right] = [closureOf(expression.left), closureOf(expression.right)];
      return expression.operator === 'and'
        ? (scope) => left(scope) && right(scope)
        : (scope) => left(scope) || right(scope);
    }
    case 'if': {
      const cases = expression.cases.map(({ test, value }) => ({ test: closureOf(test), value: closureOf(value) }));
      const otherwise = closureOf(expression.otherwise);
      return (scope) => {
        for (const { test, value } of cases) if (test(scope)) return value(scope);
        return otherwise(scope);
      };
    }
  }
});

/** A whole expression, ready to run. Its closure is made on first use, since one game runs few of a story's. */
export class Formula {
  private closure: Closure | undefined;

  constructor(readonly tree: Expression) {}

  run(scope: Scope): Value {
    this.closure ??= closureOf(this.tree);
    return this.closure(scope);
  }

  holds(scope: Scope): boolean {
    return this.run(scope) === true;
  }

  number(scope: Scope): number {
    return Number(this.run(scope));
  }
}
