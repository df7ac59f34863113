import { limits } from '../base/limits.js';
import { display } from '../base/numbers.js';
import { grouped } from '../base/wording.js';
import { type Interval, only } from './interval.js';
import { type Gamble, Refusal } from './operation.js';

const LARGEST_DRAW = 1e12;

export const DICE_LIMIT = `the limit of ${grouped(limits.dicePerRoll)} dice`;

const areWhole = ({ low, high, whole }: Interval, least = -LARGEST_DRAW): boolean =>
  whole && low >= least && high <= LARGEST_DRAW;

const refusal = (why: string, first: number, second: number): Refusal =>
  new Refusal(() => `${why}, but is given ${display(first)} and ${display(second)}.`);

const areDice = (count: Interval, sides: Interval): boolean =>
  areWhole(count, 0) &&
  areWhole(sides, 1) &&
  count.high <= limits.dicePerRoll &&
  count.high * sides.high <= LARGEST_DRAW;

const areInOrder = (low: Interval, high: Interval): boolean => areWhole(low) && areWhole(high) && low.high <= high.low;

const roll: Gamble = {
  usage: 'roll(count, sides)',
  parameters: ['number', 'number'],
  returns: 'number',
  hazard: { isRuledOut: areDice },
  draw(chance, count, sides) {
    if (areDice(only(count), only(sides))) return chance.roll(count, sides);
    if (count > limits.dicePerRoll) return refusal(`roll has ${DICE_LIMIT}`, count, sides);
    return refusal('roll needs a whole number of dice, each with one side or more', count, sides);
  },
  work: (count) => count,
  bounds: (count, sides) => ({
    low: Math.max(0, Math.ceil(count.low)),
    high: Math.floor(
      Math.max(0, Math.min(limits.dicePerRoll, count.high)) * Math.max(1, Math.min(LARGEST_DRAW, sides.high)),
    ),
    whole: true,
  }),
};

const random: Gamble = {
  usage: 'random(low, high)',
  parameters: ['number', 'number'],
  returns: 'number',
  hazard: { isRuledOut: areInOrder },
  draw: (chance, low, high) =>
    areInOrder(only(low), only(high))
      ? chance.between(low, high)
      : refusal('random needs two whole numbers of at most a trillion, the lower one first', low, high),
  bounds: (low, high) => ({ low: Math.floor(Math.min(low.low, high.high)), high: Math.ceil(high.high), whole: true }),
};

const chance: Gamble = {
  usage: 'chance(percent)',
  parameters: ['number'],
  returns: 'boolean',
  draw(luck, percent) {
    const share = Math.min(100, Math.max(0, percent));
    return luck.pick([
      [true, share],
      [false, 100 - share],
    ]);
  },
};

export const chanceFunctions = { roll, random, chance };
