import { faultOf } from '../../base/problem.js';
import type { Value } from '../../base/values.js';
import { ANY_NUMBER } from '../../expr/interval.js';
import type { Over } from '../../plugin/api.js';
import { optionCarriedBy } from '../../plugin/carries.js';
import { gameWith } from '../../runtime/minigames.js';
import type { GameNode } from '../../story/model.js';
import { anything, possibleCombinations } from '../facts/applying.js';
import { countIn, numbersIn } from '../facts/fact.js';
import { boundsOfOutcome, exactly, mayBe, type Outcome } from '../facts/outcomes.js';
import type { Effort } from '../portfolio/effort.js';
import type { GameSummaries, GameSummary } from './summary.js';

const MOST_CASES = 600;
/** Fewer purses than this are each tried by themselves, even past the ample one. */
const FEW_PURSES = 8;

/** A game under one set of computed options. */
export interface GameCase {
  readonly values: readonly Value[];
  /** Undefined where the options are refused. */
  readonly summary: GameSummary | undefined;
  /** Set if the case stands for larger purses too: up to `most`, each adds its excess over `least` to the result. */
  readonly purse?: { readonly option: number; readonly result: string; readonly least: number; readonly most: number };
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    faultOf(thrown);
    return undefined;
  }
}

/** The values of each option, with a range written out if it is short. */
function listed(option: Outcome): Outcome {
  const { rest } = option;
  if (!rest || 'except' in rest || countIn(rest) > MOST_CASES) return option;
  return { results: [...option.results, ...numbersIn(rest)], sure: [] };
}

/** Each set of options, with all the purses that are ample taken as one. */
function settingsOf(node: GameNode, options: readonly Outcome[]): Omit<GameCase, 'summary'>[] | undefined {
  const { type } = node.registered;
  const results = Object.keys(type.results).filter((name) => optionCarriedBy(type, name) !== undefined);
  const [result] = results;
  const option = node.computedOptions.findIndex(
    ({ name }) => result !== undefined && name === optionCarriedBy(type, result),
  );
  const given = options[option];
  const bounds = given && boundsOfOutcome(given);
  const isFew = given && !given.rest && given.results.length <= FEW_PURSES;
  if (
    !type.ample ||
    result === undefined ||
    results.length > 1 ||
    isFew ||
    !bounds?.whole ||
    !Number.isSafeInteger(bounds.low)
  )
    return possibleCombinations(options.map(listed))?.map((values) => ({ values }));

  const settings: Omit<GameCase, 'summary'>[] = [];
  const others = possibleCombinations(options.map(listed).with(option, exactly(bounds.low)));
  for (const values of others ?? []) {
    const ample = unlessRefused(() => gameWith(node, values.with(option, Math.max(0, bounds.low))).ample());
    const least = Math.max(ample ?? Number.POSITIVE_INFINITY, bounds.low);
    const short = { ...bounds, high: Math.min(least - 1, bounds.high) };
    if (settings.length + countIn(short) > MOST_CASES) return undefined;
    for (const purse of numbersIn(short))
      if (given && mayBe(given, purse)) settings.push({ values: values.with(option, purse) });
    if (least <= bounds.high)
      settings.push({ values: values.with(option, least), purse: { option, result, least, most: bounds.high } });
  }
  return others && settings;
}

/** The game under each set of options that it may have. Undefined if they are too many. */
export function casesOf(
  node: GameNode,
  options: readonly Outcome[],
  games: GameSummaries,
  effort: Effort,
): GameCase[] | undefined {
  const settings = settingsOf(node, options);
  if (!settings || settings.length > MOST_CASES) return undefined;
  const cases: GameCase[] = [];
  for (const setting of settings) {
    effort.spend(50);
    cases.push({ ...setting, summary: unlessRefused(() => games.under(node, setting.values)) });
  }
  return cases;
}

/** What a result may be at one end of a case. Undefined if the summary leaves it out. */
export function resultAt({ results }: Over, result: string, { purse }: GameCase): Outcome | undefined {
  const value = results[result];
  if (value === undefined) return undefined;
  if (result !== purse?.result || typeof value !== 'number') return exactly(value);
  const high = value + (purse.most - purse.least);
  return anything('number', {
    low: value,
    high: Number.isSafeInteger(high) ? high : ANY_NUMBER.high,
    whole: Number.isInteger(value),
  });
}
