// Operations and gambles applied to outcomes. Where the values can be listed, play's own functions are applied to each.
import type { Value, ValueType } from '../../base/values.js';
import { ANY_NUMBER, type Interval } from '../../expr/interval.js';
import { type Gamble, type Operation, Refusal } from '../../expr/operation.js';
import { signs } from '../../expr/operators.js';
import type { Comparison } from '../../expr/syntax.js';
import { Enumerator } from '../moves/enumerator.js';
import type { Effort } from '../portfolio/effort.js';
import {
  ANY_TEXT,
  boundsOfOutcome,
  exactly,
  FAILS,
  isValue,
  mayBe,
  type Outcome,
  oneOf,
  type Result,
} from './outcomes.js';

const MOST_COMBINATIONS = 20_000;
const MOST_RESULTS = 5000;
const WORK_A_RESULT = 10;

/** Every way to take one value from each list; undefined if there are too many. */
function combinations(lists: readonly (readonly Result[])[]): Value[][] | undefined {
  let all: Value[][] = [[]];
  for (const list of lists) {
    if (all.length * list.length > MOST_COMBINATIONS) return undefined;
    const longer: Value[][] = [];
    for (const head of all) for (const value of list) if (value !== FAILS) longer.push([...head, value]);
    all = longer;
  }
  return all;
}

export function possibleCombinations(args: readonly Outcome[]): Value[][] | undefined {
  return args.some(({ rest }) => rest) ? undefined : combinations(args.map(({ results }) => results));
}

/** The outcome, or a failure if one of the arguments fails first. */
export function unlessAnyFails(args: readonly Outcome[], outcome: () => Outcome): Outcome {
  if (!args.some(({ results }) => results.includes(FAILS))) return outcome();
  if (args.some(({ results, rest }) => !rest && !results.some(isValue))) return exactly(FAILS);
  const { results, rest, sure } = outcome();
  return {
    results: [...results, FAILS],
    rest,
    sure: args.some((arg) => arg.sure.includes(FAILS)) ? [...sure, FAILS] : sure,
  };
}

export function anything(type: ValueType, bounds: Interval = ANY_NUMBER): Outcome {
  if (type === 'boolean') return { results: [false, true], sure: [] };
  if (type === 'text') return { results: [], rest: ANY_TEXT, sure: [] };
  return bounds.low === bounds.high && Number.isFinite(bounds.low)
    ? exactly(bounds.low)
    : { results: [], rest: bounds, sure: [] };
}

function mayEqual(a: Outcome, b: Outcome): boolean {
  if (a.rest && b.rest) {
    const [first, second] = [boundsOfOutcome(a), boundsOfOutcome(b)];
    return first.low <= second.high && second.low <= first.high;
  }
  const [listed, other] = a.rest ? [b, a] : [a, b];
  return listed.results.some((result) => isValue(result) && mayBe(other, result));
}

/** An order holds throughout two intervals, or nowhere, if it does so for their far ends and for their near ones. */
function compared(sign: Comparison, operation: Operation, a: Outcome, b: Outcome): Result[] {
  if (sign === '==' || sign === '!=') return mayEqual(a, b) ? [false, true] : [sign === '!='];
  const [first, second] = [boundsOfOutcome(a), boundsOfOutcome(b)];
  return [operation.apply(first.low, second.high) === true, operation.apply(first.high, second.low) === true];
}

/** What can be said from bounds alone. */
function roughly(work: Operation | Gamble, args: readonly Outcome[]): Outcome {
  const bounds = args.map(boundsOfOutcome);
  const [a, b] = args;
  const sign = 'apply' in work ? signs.get(work) : undefined;
  if (sign && a && b && 'apply' in work) return { results: compared(sign, work, a, b), sure: [] };
  const outcome = anything(work.returns, work.bounds?.(...bounds));
  return !work.hazard || work.hazard.isRuledOut(...bounds)
    ? outcome
    : { ...outcome, results: [...outcome.results, FAILS], sure: [] };
}

/** An order comes out each way for some of the numbers just if it does for the least or the greatest. */
function extremes(results: readonly Result[]): readonly Result[] {
  if (results.length < 3) return results;
  const { low, high } = boundsOfOutcome({ results, sure: [] });
  return [low, high, ...results.filter((result) => result === FAILS)];
}

export function applyOperation(operation: Operation, given: readonly Outcome[], effort: Effort): Outcome {
  const sign = signs.get(operation);
  const isOrder = sign !== undefined && sign !== '==' && sign !== '!=';
  const args = isOrder
    ? given.map(({ results, rest, sure }) => ({ results: extremes(results), rest, sure: extremes(sure) }))
    : given;
  const applied = (values: readonly Value[]): Result => {
    effort.spend(WORK_A_RESULT);
    const result = operation.apply(...values);
    return result instanceof Refusal ? FAILS : result;
  };
  return unlessAnyFails(args, () => {
    const results = possibleCombinations(args)?.map(applied);
    const isAllSure = given.every((arg) => !arg.rest && arg.sure.length === arg.results.length);
    const sure = (isAllSure && results) || (combinations(args.map((arg) => arg.sure))?.map(applied) ?? []);
    return results ? { results, sure } : { ...roughly(operation, args), sure };
  });
}

const chance = new Enumerator();

function drawnWith(gamble: Gamble, values: readonly Value[], effort: Effort): Outcome {
  const rough = roughly(gamble, values.map(exactly));
  const { low, high } = boundsOfOutcome(rough);
  if (gamble.returns === 'number' && !rough.results.includes(FAILS) && high - low > MOST_RESULTS)
    return { ...rough, sure: [low, high] };
  const results: Result[] = [];
  chance.reset();
  do {
    effort.spend(WORK_A_RESULT);
    const result = gamble.draw(chance, ...values.map(Number));
    results.push(result instanceof Refusal ? FAILS : result);
  } while (chance.next());
  return chance.isPartial ? { ...rough, sure: results } : { results, sure: results };
}

export function applyGamble(gamble: Gamble, args: readonly Outcome[], effort: Effort): Outcome {
  return unlessAnyFails(args, () => {
    const drawn = (values: readonly Value[]): Outcome => drawnWith(gamble, values, effort);
    const possible = possibleCombinations(args)?.map(drawn) ?? [roughly(gamble, args)];
    const outcome = oneOf(possible, combinations(args.map(({ sure }) => sure))?.map(drawn) ?? []);
    // What every value of the arguments can give is sure only if the arguments do get a value.
    return args.some(({ results }) => results.includes(FAILS)) ? { ...outcome, sure: [] } : outcome;
  });
}
