import { limits } from '../base/limits.js';
import type { ValueType } from '../base/values.js';
import { counted } from '../base/wording.js';
import { chanceFunctions, DICE_LIMIT } from './chance-functions.js';
import { functions } from './functions.js';
import type { Operand } from './operand.js';
import type { Gamble, Operation } from './operation.js';
import { equalities } from './operators.js';
import { VARYINGS, type Varying } from './scope.js';
import type { Site } from './site.js';
import { applied, conditional, constantOf, drawn, type Expression, literal } from './tree.js';
import { varyingOf } from './varying.js';

/** A call being checked. */
export class Call {
  constructor(
    readonly usage: string,
    readonly operands: readonly Operand[],
    readonly site: Site,
    /** Where the function's name stands, and how deep in its expression. */
    readonly callee = { site, depth: 0 },
  ) {}

  wrongCount(wanted: string): never {
    throw this.site.fault('expression', `${this.usage} takes ${wanted}, but is given ${this.operands.length}.`);
  }

  takes(count: number): this {
    if (this.operands.length !== count) this.wrongCount(counted(count, 'value'));
    return this;
  }

  operand(index: number): Operand {
    return this.operands[index] ?? this.wrongCount(`at least ${counted(index + 1, 'value')}`);
  }

  typed(index: number, type: ValueType): Expression {
    return this.operand(index).typed(type, this.usage);
  }

  /** All its arguments, which must be of just these types. */
  all(types: readonly ValueType[]): Expression[] {
    this.takes(types.length);
    return types.map((type, index) => this.typed(index, type));
  }
}

/** What a function's name stands for: a way to check a call and build its tree. */
export interface Callable {
  readonly usage: string;
  readonly usesChance?: true;
  /** Undefined for a function whose fault is already reported. */
  build(call: Call): Expression | undefined;
}

export function callableOf(operation: Operation): Callable {
  return { usage: operation.usage, build: (call) => applied(operation, call.all(operation.parameters), call.site) };
}

/** Takes any number of values, pair by pair. Halving keeps the tree shallow however many there are. */
function variadic(operation: Operation): Callable {
  const over = (call: Call, from: number, to: number): Expression => {
    const middle = (from + to) >> 1;
    if (middle === from) return call.typed(from, 'number');
    return applied(operation, [over(call, from, middle), over(call, middle, to)], call.site);
  };
  return { usage: operation.usage, build: (call) => over(call, 0, call.operands.length) };
}

function gambling(gamble: Gamble): Callable {
  const build = (call: Call): Expression => {
    const args = call.all(gamble.parameters);
    if (gamble === chanceFunctions.roll && Number(constantOf(call.operand(0).expression)) > limits.dicePerRoll)
      throw call.site.fault('limit', `This roll is past ${DICE_LIMIT}.`);
    return drawn(gamble, args, call.site);
  };
  return { usage: gamble.usage, usesChance: true, build };
}

function plural(call: Call): Expression {
  const test = applied(equalities.number['=='], [call.takes(3).typed(0, 'number'), literal(1)], call.site);
  return conditional([{ test, value: call.typed(1, 'text') }], call.typed(2, 'text'));
}

function choosing(call: Call): Expression {
  const count = call.operands.length;
  if (count < 3 || count % 2 === 0) call.wrongCount('pairs of a condition and a value, then one last value');
  const { type } = call.operand(1).expression;
  const valueAt = (index: number): Expression => call.operand(index).typed(type, 'Every value of this if()');
  const cases = Array.from({ length: (count - 1) / 2 }, (_, pair) => ({
    test: call.typed(pair * 2, 'boolean'),
    value: valueAt(pair * 2 + 1),
  }));
  return conditional(cases, valueAt(count - 1));
}

function varying(name: Varying): Callable {
  const build = (call: Call): Expression => {
    call.operand(0);
    const entries = call.operands.map((_, index) => call.typed(index, 'text'));
    return varyingOf(name, entries, call.site);
  };
  return { usage: `${name}(a, b, …)`, build };
}

export const builtins: ReadonlyMap<string, Callable> = new Map<string, Callable>([
  ...Object.entries(functions).map(([name, operation]): [string, Callable] => [name, callableOf(operation)]),
  ['min', variadic(functions.min)],
  ['max', variadic(functions.max)],
  ['plural', { usage: 'plural(count, one, many)', build: plural }],
  ['if', { usage: 'if(condition, value, otherwise)', build: choosing }],
  ...VARYINGS.map((name): [string, Callable] => [name, varying(name)]),
  ...Object.entries(chanceFunctions).map(([name, gamble]): [string, Callable] => [name, gambling(gamble)]),
]);
