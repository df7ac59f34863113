// The guards whose distances a ranking tries as its ranks. A poor guess only costs effort.

import {
  denied,
  type Form,
  isConstant,
  isModest,
  keyOf,
  magnitude,
  minus,
  offset,
  substituted,
  tightened,
  variable,
} from '../linear/forms.js';
import { keptIn, type Polyhedron } from '../linear/polyhedron.js';
import type { Leaf, Path } from '../linear/trees.js';
import type { Variables } from '../linear/variables.js';
import { worthsIn } from '../linear/worth.js';

/** A path, with all the states that are in question at its stop. */
export interface Candidate extends Path {
  readonly from: Polyhedron;
}

export const growthOf = (distance: Form, { values }: Leaf): Form => minus(substituted(distance, values), distance);

const distinct = (forms: readonly Form[]): Form[] => [...new Map(forms.map((form) => [keyOf(form), form])).values()];

/** That a worth is great enough to pass all of these moves' tests at once. */
export function fortunesIn(paths: readonly Path[]): Form[] {
  const sum = (amounts: Iterable<bigint>): bigint => [...amounts].reduce((a, b) => a + magnitude(b), 1n);
  const tests = distinct(paths.flatMap(({ when }) => when.filter(isModest)));
  const needed = sum(tests.map(({ constant }) => constant));
  return worthsIn(paths).map((worth) => offset(worth, -sum(worth.terms.values()) * needed));
}

/** A guard that nobody wrote: a harvest gains nothing until something is planted, nor interest on small savings. */
function amountsNeeded({ leaf, region }: Path, distance: Form): Form[] {
  const growth = growthOf(distance, leaf);
  const gaining = isConstant(growth) ? undefined : region.and([denied(growth)]);
  if (!gaining) return [];
  const ids = new Set(gaining.constraintsOn(growth.terms.keys()).flatMap(({ terms }) => [...terms.keys()]));
  return [...ids].flatMap((id) => keptIn(variable(id), [gaining.rangeOfForm(variable(id))[0], undefined]));
}

/** What these moves need in order to be made, and to come nearer by the ranks so far. The least demanding move is first. */
export function guardsOf(moves: readonly Candidate[], ranks: readonly Form[], variables: Variables): Form[] {
  const guards = moves
    .toSorted((a, b) => a.when.length - b.when.length)
    .flatMap((move) =>
      [...move.when.map(tightened), ...ranks.flatMap((rank) => amountsNeeded(move, rank))].filter(
        (guard) => isModest(guard) && variables.isOfSlots(guard) && move.from.and([denied(guard)]),
      ),
    );
  return distinct(guards);
}
