// A write that moves a slot strictly one way, where nothing in its loop moves it back, can happen only so often.

import { limits } from '../../base/limits.js';
import { appendTo, entryAt } from '../../base/maps.js';
import { includes } from '../../expr/interval.js';
import type { Slot } from '../../expr/scope.js';
import { constantOf, literal } from '../../expr/tree.js';
import { countIn, numbersIn } from '../facts/fact.js';
import type { Facts } from '../facts/facts.js';
import type { Point } from '../graph/points.js';
import { writesOf } from '../reduce/flow.js';
import { shiftOf } from '../reduce/reads.js';
import type { Loop } from './loops.js';

/** By point: at most how often play can pass it without leaving the loop. */
export type PassLimits = Map<Point, number>;

/** The signs that a write's change may have. */
interface Signs {
  readonly mayRise: boolean;
  readonly mayFall: boolean;
  readonly mayStay: boolean;
}

const ANY_CHANGE: Signs = { mayRise: true, mayFall: true, mayStay: true };
const MOST_TRIED = 300;

const changeOf = (differences: readonly number[]): Signs => ({
  mayRise: differences.some((difference) => difference > 0),
  mayFall: differences.some((difference) => difference < 0),
  mayStay: differences.includes(0),
});

/** For a number or a flag. */
function changeAt(point: Point, slot: Slot, facts: Facts): Signs {
  const { node } = point;
  const { domain } = facts;
  const state = facts.stateAt(point);
  if (!state || (node.kind !== 'assign' && node.kind !== 'enter' && node.kind !== 'count')) return ANY_CHANGE;
  const { values, bounds } = domain.states.get(state, slot);
  const each = values ?? (countIn(bounds) <= MOST_TRIED ? numbersIn(bounds) : undefined);
  if (each && domain.states.placeOf(slot) >= 0) {
    const differences = each.flatMap((value) => {
      const written = domain.written(
        node,
        domain.states.put(state, domain.states.placeOf(slot), domain.table.only(value)),
      );
      const { low, high } = written.bounds;
      const ends = written.values ?? [low, high, Math.max(low, Math.min(high, Number(value)))];
      return ends.map((end) => Number(end) - Number(value));
    });
    domain.effort.charge(10 * each.length);
    return changeOf(differences);
  }
  const shift = node.kind === 'assign' ? shiftOf(node) : literal(1);
  const step = shift && domain.evaluator.valueOf(shift, state).bounds;
  if (!step?.whole || !bounds.whole) return ANY_CHANGE;
  const isExact = Number.isFinite(countIn(bounds));
  const mayClamp = (step.high > 0 && bounds.high >= slot.max) || (step.low < 0 && bounds.low <= slot.min);
  return { mayRise: step.high > 0, mayFall: step.low < 0, mayStay: !isExact || mayClamp || includes(step, 0) };
}

/** The writes of one slot that make progress. */
function advancing(slot: Slot, writes: readonly Point[], facts: Facts): readonly Point[] {
  if (slot.type === 'text') {
    const given = new Set(writes.map(({ node }) => (node.kind === 'assign' ? constantOf(node.value.tree) : undefined)));
    const [text] = given;
    if (given.size > 1 || text === undefined) return [];
    return writes.filter((point) => facts.factAt(point, slot).values?.includes(text) === false);
  }
  const changes: Signs[] = [];
  let [mayRise, mayFall] = [false, false];
  for (const point of writes) {
    const change = changeAt(point, slot, facts);
    changes.push(change);
    [mayRise, mayFall] = [mayRise || change.mayRise, mayFall || change.mayFall];
    if (mayRise && mayFall) return [];
  }
  return writes.filter((_, index) => !entryAt(changes, index).mayStay);
}

/** The points of a loop that no play can pass for ever, unless it leaves the loop in between. */
export function progressIn(loop: Loop, facts: Facts): PassLimits {
  const { story, states } = facts.domain;
  const writes = new Map<number, Point[]>();
  for (const point of loop) for (const slot of writesOf(point.node)) appendTo(writes, slot, point);
  const progress: PassLimits = new Map();
  for (const [index, points] of writes) {
    const slot = entryAt(story.slots, index);
    if (states.placeOf(slot) < 0) continue;
    for (const point of advancing(slot, points, facts)) {
      const { values, bounds } = facts.factAt(point, slot);
      progress.set(point, values?.length ?? countIn(bounds));
    }
  }
  // The depth of calls is such a slot too, and play stops with a fault at its bound.
  const unwinds = ({ node }: Point): boolean => node.kind === 'return' || node.kind === 'forget-calls';
  if (![...loop].some(unwinds))
    for (const point of loop) if (point.node.kind === 'call' && point.node.place) progress.set(point, limits.callDepth);
  return progress;
}
