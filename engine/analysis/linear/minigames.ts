import { entryAt } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import type { Slot } from '../../expr/scope.js';
import type { Over } from '../../plugin/api.js';
import type { GameNode } from '../../story/model.js';
import type { GameCase } from '../minigames/cases.js';
import type { Arithmetic, Reading } from './arithmetic.js';
import { constant, type Form, offset, plus } from './forms.js';
import { keptIn } from './polyhedron.js';
import { leafOf, NO_MOVE, pick, split, type Then, type Tree, type Walk } from './trees.js';
import type { Variables } from './variables.js';

interface Executor {
  readonly variables: Variables;
  readonly arithmetic: Arithmetic;
  readonly reading: Reading;
  picked(edge: number): Then;
  store(slot: Slot, form: Form | undefined, edge: number, walk: Walk, then: Then): Tree;
}

/** A minigame as one move: a case for each set of options, and in each its ends, by the extremes of their results. */
export function gameMoves(node: GameNode, walk: Walk, mover: Executor): Tree {
  const { arithmetic, variables, reading } = mover;
  const { facts } = variables;
  const outcomes = [...node.outcomes.keys()];
  const ending = (
    edge: number,
    next: Walk,
    resultOf: (result: string, walk: Walk, then: (form: Form | undefined, walk: Walk) => Tree) => Tree,
  ): Tree =>
    node.into.reduceRight<Then>(
      (later, { slot, result }) =>
        (before) =>
          resultOf(result, before, (form, last) => mover.store(slot, form, edge, last, later)),
      mover.picked(edge),
    )(next);
  const anyEnd = (next: Walk): Tree =>
    reading === 'friendly'
      ? NO_MOVE
      : pick(outcomes.map((_, edge) => ending(edge, next, (_result, last, then) => then(undefined, last))));
  const cases = facts.domain.casesAt(node, facts.stateAt(walk.trail.point) ?? facts.domain.start);
  if (!cases) return anyEnd(walk);

  const played = ({ summary, purse }: GameCase, options: readonly (Form | undefined)[], next: Walk): Tree => {
    if (!summary) return leafOf(next, { kind: 'fault' });
    const given = purse && options[purse.option];
    const carried = (
      result: string,
      form: Form | undefined,
      last: Walk,
      then: (form: Form | undefined, walk: Walk) => Tree,
    ): Tree => {
      if (!form || result !== purse?.result) return then(form, last);
      return given
        ? arithmetic.rounded(offset(plus(form, given), -BigInt(purse.least)), last, then)
        : then(undefined, last);
    };
    const numbered = (value: Value | undefined): bigint | undefined =>
      value === undefined ? undefined : variables.numberOf(value);
    return pick(
      outcomes.flatMap((outcome, edge) => {
        const ends = summary.ends.filter((end) => end.outcome === outcome);
        /** The ends with the least and the greatest of a result, if it is whole in all. */
        const extremes = (result: string): Over[] => {
          if (ends.some(({ results }) => numbered(results[result]) === undefined)) return [];
          const sorted = ends.toSorted(
            (a, b) => Number(numbered(a.results[result])) - Number(numbered(b.results[result])),
          );
          return [entryAt(sorted, 0), entryAt(sorted, sorted.length - 1)];
        };
        const formOf = (end: Over | undefined, result: string): Form | undefined => {
          const number = numbered(end?.results[result]);
          return number === undefined ? undefined : constant(number);
        };
        if (ends.length === 0) return [];
        if (reading === 'friendly')
          return [...new Set([entryAt(ends, 0), ...node.into.flatMap(({ result }) => extremes(result))])].map((end) =>
            ending(edge, next, (result, last, then) => carried(result, formOf(end, result), last, then)),
          );
        return ending(edge, next, (result, last, then) => {
          const [low, high] = extremes(result).map((end) => formOf(end, result));
          return low && high
            ? arithmetic.anyBetween(low, high, last, (form, after) => carried(result, form, after, then))
            : then(undefined, last);
        });
      }),
    );
  };
  const withOptions = (options: readonly (Form | undefined)[], next: Walk): Tree => {
    const option = node.computedOptions[options.length];
    if (option) return arithmetic.value(option.value.tree, next, (form, last) => withOptions([...options, form], last));
    const when = ({ values, purse }: GameCase): Form[] =>
      values.flatMap((value, index) => {
        const [form, number] = [options[index], variables.numberOf(value)];
        return form && number !== undefined ? keptIn(form, [number, index === purse?.option ? undefined : number]) : [];
      });
    return split(next, ...cases.map((each) => [when(each), (last: Walk) => played(each, options, last)] as const));
  };
  return withOptions([], walk);
}
