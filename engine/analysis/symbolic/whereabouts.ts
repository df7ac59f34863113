import type { Value } from '../../base/values.js';
import type { Slot } from '../../expr/scope.js';
import { constantOf } from '../../expr/tree.js';
import type { Node } from '../../story/model.js';
import type { Point, Points } from '../graph/points.js';
import { writesOf } from '../reduce/flow.js';

const VARIES = Symbol('varies');
const LEAST_PLACES = 4;

const constantWritten = (node: Node): Value | undefined =>
  node.kind === 'assign' ? constantOf(node.value.tree) : undefined;

/** A text that only ever says where play is, such as the present room: it is given one of many fixed values. */
export function isPlaceLike(slot: Slot, writers: readonly Node[]): boolean {
  const values = new Set(writers.map(constantWritten));
  return slot.type === 'text' && values.size >= LEAST_PLACES && !values.has(undefined);
}

/** Such a slot's value at each point where it has only one. The diagrams there need not consider the others. */
export function whereaboutsOf(slot: Slot, { start }: Points): Map<Point, Value> {
  const values = new Map<Point, Value | typeof VARIES>([[start, slot.start]]);
  const pending = [start];
  for (let point = pending.pop(); point; point = pending.pop()) {
    const after =
      (writesOf(point.node).includes(slot.index) ? constantWritten(point.node) : values.get(point)) ?? VARIES;
    for (const next of point.onward) {
      const known = values.get(next);
      if (known === after || known === VARIES) continue;
      values.set(next, known === undefined ? after : VARIES);
      pending.push(next);
    }
  }
  return new Map([...values].flatMap(([point, value]): [Point, Value][] => (value === VARIES ? [] : [[point, value]])));
}
