import { entryAt } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import { type Read, readsOfAll } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import type { Choice } from '../../story/model.js';
import type { Ways } from '../moves/mover.js';
import { steeringReads, valueReads } from '../reduce/reads.js';
import type { Abstraction, Precision } from './abstraction.js';
import type { BackwardSet } from './backward-set.js';
import { allows, type Terms } from './preimage.js';
import type { Simulator } from './simulator.js';

/** A real game that followed a set got stuck. With these slots visible, the set would not have led it there. */
export type Refinement = Precision;

interface Descent {
  /** True once the simulator is where it should be. It may give a refinement instead, for why it is not. */
  isDone(simulator: Simulator): boolean | Refinement;
  /** It is asked at every point, not only at the seeds. */
  readonly isDoneAnywhere?: boolean;
  readonly earlier?: ReadonlyMap<Slot, Cell>;
  /** The first step is an answer, from a state that need not be in the set. */
  readonly answersFirst?: boolean;
  /** Of two refinements, it prefers one that takes in the other, which would likely be needed a round later. */
  readonly isEager?: boolean;
}

const MOST_DEAD_ENDS = 300;
const ANY_ANSWER: Terms = { mode: 'may', answers: 'all' };

/** Of the slots read, those that are hidden; or if none is, those whose present value shares its cell with others. */
export function refinementFrom(reads: readonly Read[], { world }: Simulator, abstraction: Abstraction): Refinement {
  const slots = reads.map(({ slot }) => entryAt(world.story.slots, slot));
  const hidden = slots.filter((slot) => !abstraction.precision.has(slot));
  const blurred = slots.filter(
    (slot) =>
      abstraction.precision.get(slot) === 'coarse' && !abstraction.cellsOf(slot.index)?.isExact(world.cell(slot)),
  );
  return new Map(hidden.length > 0 ? hidden.map((slot) => [slot, 'coarse']) : blurred.map((slot) => [slot, 'fine']));
}

export function readsAt({ point: { node }, world }: Simulator): Read[] {
  return [...(steeringReads(node, world.story) ?? []), ...valueReads(node)];
}

export function readsOfChoice({ condition, locked, once, slot }: Choice): Read[] {
  const tests = [condition, locked?.condition].flatMap((test) => test?.tree ?? []);
  return [...readsOfAll(tests), ...(once ? [{ slot, use: 'any' } as const] : [])];
}

function refinementAt(simulator: Simulator, set: BackwardSet, own: number, { earlier }: Descent): Refinement {
  const { point, world } = simulator;
  const { abstraction } = set.preimage;
  const choices = point.node.kind === 'menu' ? point.node.choices : [];
  const tempting = choices.map((choice, index) => ({
    choice,
    distance: set.distance(entryAt(point.onward, index), world, earlier),
  }));
  const refinements = tempting
    .filter(({ distance }) => distance < own)
    .sort((a, b) => a.distance - b.distance)
    .map(({ choice }) => refinementFrom(readsOfChoice(choice), simulator, abstraction));
  return (
    refinements.find((refinement) => refinement.size > 0) ?? refinementFrom(readsAt(simulator), simulator, abstraction)
  );
}

const isCoarse = (refinement: Refinement): boolean => [...refinement.values()].includes('coarse');

function kindOfWay(ways: Ways, way: number): 'answer' | 'invalid' | undefined {
  if (ways.kind === 'choices') return way < ways.available.length ? 'answer' : 'invalid';
  return ways.kind === 'input' ? 'answer' : undefined;
}

/** The ways that lead nearer the seeds, the nearest last. */
function waysDown(simulator: Simulator, set: BackwardSet, own: number, terms: Terms, { earlier }: Descent): number[] {
  const found: (readonly [way: number, distance: number])[] = [];
  simulator.lookAhead((way, after, ways) => {
    if (after instanceof Fault || !allows(terms, kindOfWay(ways, way))) return false;
    const distance = set.distance(after, simulator.world, earlier);
    if (distance < own) found.push([way, distance]);
    return false;
  });
  return found.sort((a, b) => b[1] - a[1] || b[0] - a[0]).map(([way]) => way);
}

/**
 * Plays on for real, always toward the set's seeds, until the descent is done. If every way that it tries gets stuck,
 * it leaves the simulator where it was and gives a refinement, which is empty if there is nothing to refine.
 */
export function descend(simulator: Simulator, set: BackwardSet, descent: Descent): true | Refinement {
  const base = simulator.trail.length;
  const untried: number[][] = [];
  let refinement: Refinement = new Map();
  for (let deadEnds = 0; deadEnds < MOST_DEAD_ENDS; ) {
    const isForced = descent.answersFirst === true && untried.length === 0;
    const verdict =
      !isForced && (descent.isDoneAnywhere === true || set.seeds.has(simulator.point)) && descent.isDone(simulator);
    if (verdict === true) return true;
    const own = isForced ? Number.POSITIVE_INFINITY : set.distance(simulator.point, simulator.world, descent.earlier);
    const ways = set.terms.isBarred?.(simulator.point)
      ? []
      : waysDown(simulator, set, own, isForced ? ANY_ANSWER : set.terms, descent);
    untried.push(ways);
    if (ways.length === 0) {
      deadEnds++;
      // Making a hidden slot visible is cheaper than telling more of a visible one's values apart.
      const learnt = verdict && verdict.size > 0 ? verdict : refinementAt(simulator, set, own, descent);

      const isWider = descent.isEager && [...refinement.keys()].every((slot) => learnt.has(slot));
      if (refinement.size === 0 || (isCoarse(learnt) && (isWider || !isCoarse(refinement)))) refinement = learnt;
    }
    while (untried.at(-1)?.length === 0) untried.pop();
    const way = untried.at(-1)?.pop();
    if (way === undefined) break;
    simulator.backTo(base + untried.length - 1);
    simulator.go(way);
  }
  simulator.backTo(base);
  return refinement;
}
