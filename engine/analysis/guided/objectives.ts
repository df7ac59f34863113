// Branch distance, as in search-based testing: how far a state is from passing a test. It is 0 just where the test passes.

import { entryAt, oncePer } from '../../base/maps.js';
import { faultOf } from '../../base/problem.js';
import { Formula } from '../../expr/formula.js';
import { denial, signs } from '../../expr/operators.js';
import { readsOfAll, usesChance } from '../../expr/reads.js';
import { type Expression, unnamed } from '../../expr/tree.js';
import type { World } from '../../runtime/world.js';
import type { Choice, Node } from '../../story/model.js';
import type { Turn } from './turn.js';

/** A test for play to pass, with the slots that decide it. */
export interface Guard {
  readonly slots: readonly number[];
  readonly distance: (world: World) => number;
}

const [DRIFT, SLACK] = [1.2, 10];

export const formulaOf = oncePer((expression: Expression) => new Formula(expression));

/** A gap of any size counts for less than 1, so that each part of an "and" has its say. */
const scaled = (gap: number): number => 1 - 1 / (2 + Math.log1p(gap));

function distanceTo(truth: boolean, test: Expression, world: World): number {
  const bare = unnamed(test);
  if (bare.kind === 'logic') {
    const [left, right] = [distanceTo(truth, bare.left, world), distanceTo(truth, bare.right, world)];
    return (bare.operator === 'and') === truth ? left + right : Math.min(left, right);
  }
  if (bare.kind === 'operation' && bare.operation === denial) return distanceTo(!truth, entryAt(bare.args, 0), world);
  if (usesChance(test)) return scaled(0);
  try {
    if (formulaOf(test).holds(world) === truth) return 0;
    const [left, right] = bare.kind === 'operation' && signs.has(bare.operation) ? bare.args : [];
    if (left?.type !== 'number' || !right) return 1;
    return scaled(Math.abs(formulaOf(left).number(world) - formulaOf(right).number(world)));
  } catch (thrown) {
    faultOf(thrown);
    return 1;
  }
}

export function testing(test: Expression, truth: boolean): Guard {
  return {
    slots: readsOfAll([test]).map(({ slot }) => slot),
    distance: (world) => distanceTo(truth, test, world),
  };
}

const joined = (guards: readonly Guard[], join: (a: number, b: number) => number, none: number): Guard => ({
  slots: guards.flatMap(({ slots }) => slots),
  distance: (world) => guards.reduce((all, guard) => join(all, guard.distance(world)), none),
});

export const allOf = (guards: readonly Guard[]): Guard => joined(guards, (a, b) => a + b, 0);

/** That a choice is available, or that it is not. */
function offering({ once, slot, condition, locked }: Choice, truth: boolean): Guard {
  const unused: Guard = { slots: [slot], distance: ({ numbers }) => Number((numbers[slot] === 0) !== truth) };
  const guards = [
    ...(once ? [unused] : []),
    ...(condition ? [testing(condition.tree, truth)] : []),
    ...(locked ? [testing(locked.condition.tree, !truth)] : []),
  ];
  return truth ? allOf(guards) : joined(guards, Math.min, 1);
}

/** What decides whether play takes the way with this number. Past a menu's choices, that none of them is available. */
export function guardOf(node: Node, way: number): Guard {
  if (node.kind === 'branch') return testing(node.condition.tree, way === 0);
  if (node.kind === 'menu') {
    const choice = node.choices[way];
    return choice ? offering(choice, true) : allOf(node.choices.map((each) => offering(each, false)));
  }
  // Luck decides the rest, so the game that came here is only played again.
  const weights = node.kind === 'draw' ? node.cards.slice(way, way + 1).map(({ weight }) => weight.tree) : [];
  const tests = weights.map(unnamed).flatMap((weight) => (weight.kind === 'if' ? weight.cases.slice(0, 1) : []));
  return allOf(tests.map(({ test }) => testing(test, true)));
}

/** A guard at some nodes, and the game that has come nearest to passing it. */
export class Objective {
  best: Turn | undefined;
  distance = Number.POSITIVE_INFINITY;
  /** Games tried for it since it last came nearer. */
  idle = 0;
  /** The fewest answers of any game that was this near. */
  private shortest = 0;
  /** The least distance in the move in hand. */
  private latest = Number.POSITIVE_INFINITY;

  constructor(
    readonly nodes: readonly Node[],
    readonly guard: Guard,
    /** Told of each game that passes. */
    private readonly onPass?: (turn: Turn) => void,
  ) {}

  /** True if the move in hand is to be considered once it is over. */
  score(world: World): boolean {
    const distance = this.guard.distance(world);
    if (distance > this.distance) return false;
    this.latest = Math.min(this.latest, distance);
    return true;
  }

  /** A game that is just as near is taken too, so as to drift over a plateau; but not if it is much longer. */
  consider(turn: Turn): void {
    const { latest, best } = this;
    this.latest = Number.POSITIVE_INFINITY;
    if (latest === 0) this.onPass?.(turn);
    if (latest < this.distance) [this.idle, this.shortest] = [0, turn.length];
    else if (best && turn.length > this.shortest * DRIFT + SLACK) return;
    this.shortest = Math.min(this.shortest, turn.length);
    [this.best, this.distance] = [turn, latest];
  }
}
