import { limits } from '../base/limits.js';
import { display } from '../base/numbers.js';
import { grouped } from '../base/wording.js';
import type { Builtin, Call } from './call.js';
import { type Condition, failingOn, logical, type NumberExpression, numeric, type Scope } from './expression.js';

const LARGEST_DRAW = 1e12;

const isWhole = (value: number): boolean => Number.isInteger(value) && Math.abs(value) <= LARGEST_DRAW;

interface Draw {
  /** Why these arguments are refused, if they are. */
  objection(first: number, second: number): string | undefined;
  bounds(first: number, second: number): readonly [low: number, high: number];
  draw(scope: Scope, first: number, second: number): number;
}

function compileDraw(call: Call, { objection, bounds, draw }: Draw): NumberExpression {
  const [first, second] = [call.takes(2).number(0), call.number(1)];
  const facts = { ...call.facts, usesChance: true };
  const run = (scope: Scope): number => {
    const [a, b] = [first.run(scope), second.run(scope)];
    const refusal = objection(a, b);
    if (refusal) throw call.site.fault('runtime-error', `${refusal}, but is given ${display(a)} and ${display(b)}.`);
    return draw(scope, a, b);
  };
  if (first.constant === undefined || second.constant === undefined || objection(first.constant, second.constant)) {
    return numeric(failingOn(facts, facts.reads), run);
  }
  const [low, high] = bounds(first.constant, second.constant);
  return numeric(facts, run, { range: { low, high, whole: true } });
}

const DICE_LIMIT = `the limit of ${grouped(limits.dicePerRoll)} dice`;

function roll(call: Call): NumberExpression {
  if ((call.number(0).constant ?? 0) > limits.dicePerRoll) {
    throw call.site.fault('limit', `This roll is past ${DICE_LIMIT}.`);
  }
  return compileDraw(call, {
    objection(count, sides) {
      if (count > limits.dicePerRoll) return `roll has ${DICE_LIMIT}`;
      const isFine = isWhole(count) && count >= 0 && isWhole(sides) && sides >= 1 && isWhole(count * sides);
      return isFine ? undefined : 'roll needs a whole number of dice, each with one side or more';
    },
    bounds: (count, sides) => [count, count * sides],
    draw(scope, count, sides) {
      scope.work += count;
      return scope.chance.roll(count, sides);
    },
  });
}

function random(call: Call): NumberExpression {
  return compileDraw(call, {
    objection: (low, high) =>
      isWhole(low) && isWhole(high) && low <= high
        ? undefined
        : 'random needs two whole numbers of at most a trillion, the lower one first',
    bounds: (low, high) => [low, high],
    draw: (scope, low, high) => scope.chance.between(low, high),
  });
}

function chance(call: Call): Condition {
  const percent = call.takes(1).number(0);
  const run = (scope: Scope): boolean => {
    const share = Math.min(100, Math.max(0, percent.run(scope)));
    return scope.chance.pick([
      [true, share],
      [false, 100 - share],
    ]);
  };
  return logical({ ...call.facts, usesChance: true }, run);
}

export const chanceFunctions: ReadonlyMap<string, Builtin> = new Map([
  ['roll', { usage: 'roll(count, sides)', compile: roll }],
  ['random', { usage: 'random(low, high)', compile: random }],
  ['chance', { usage: 'chance(percent)', compile: chance }],
]);
