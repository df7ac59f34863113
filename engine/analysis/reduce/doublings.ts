import { appendTo } from '../../base/maps.js';
import { joining } from '../../expr/operators.js';
import { readsOf } from '../../expr/reads.js';
import { type Expression, partsOf, pass } from '../../expr/tree.js';
import { type AssignNode, perStory } from '../../story/model.js';

/** The pass that counts how many copies of these slots' texts an expression can hold. */
function copiesOf(slots: ReadonlySet<number>): (expression: Expression) => number {
  const copies: (expression: Expression) => number = pass((expression) => {
    if (expression.type !== 'text') return 0;
    if (expression.kind === 'slot') return Number(slots.has(expression.slot.index));
    const parts = partsOf(expression).map(copies);
    const isJoined = expression.kind === 'operation' && expression.operation === joining;
    return parts.reduce((all, part) => (isJoined ? all + part : Math.max(all, part)), 0);
  });
  return copies;
}

/** The assignments that join two texts which both come from the one that they write. Twenty turns take it past the limit. */
export const doublingsOf = perStory(({ nodes }): ReadonlySet<AssignNode> => {
  const writes = nodes.filter(
    (node): node is AssignNode => node.kind === 'assign' && node.slot.type === 'text' && !node.slot.values,
  );
  const heirs = new Map<number, number[]>();
  for (const { slot, value } of writes) for (const read of readsOf(value.tree)) appendTo(heirs, read.slot, slot.index);
  const doubles = ({ slot, value }: AssignNode): boolean => {
    if (value.tree.size < 3) return false;
    const line = new Set([slot.index]);
    for (const member of line) for (const heir of heirs.get(member) ?? []) line.add(heir);
    return copiesOf(line)(value.tree) > 1;
  };
  return new Set(writes.filter(doubles));
});
