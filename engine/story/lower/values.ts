import { readsOf } from '../../expr/reads.js';
import { literal, valueIn } from '../../expr/tree.js';
import type { Node } from '../model.js';
import type { Assignment } from '../tree.js';
import type { GraphBuilder } from './graph.js';

/** Assigns a call's values as if all at once: one that reads an earlier one's variable waits in a spare slot. */
export function assignedTogether(values: readonly Assignment[], next: Node, graph: GraphBuilder): Node {
  const planned = values.map(({ at, target: { slot }, value: { tree } }, index) => {
    const earlier = values.slice(0, index).map(({ target }) => target.slot.index);
    const mustWait = readsOf(tree).some((read) => earlier.includes(read.slot));
    return { at, slot, tree, spare: mustWait ? graph.parts.spareFor(slot) : undefined };
  });
  const assigned = planned.reduceRight((after, { at, slot, tree, spare }) => {
    if (!spare) return graph.assign(slot, tree, at, after);
    return graph.assign(slot, valueIn(spare), at, graph.assign(spare, literal(spare.start), at, after));
  }, next);
  return planned.reduceRight(
    (after, { at, tree, spare }) => (spare ? graph.assign(spare, tree, at, after) : after),
    assigned,
  );
}
